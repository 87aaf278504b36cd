//! Whether a file indents every block by the same step.
//!
//! Each line that starts a statement is held against an `anchor`, such as the line that heads its
//! block. The offsets that are right are those that the file itself mostly has.

mod anchors;
mod offsets;

use std::collections::HashMap;

use self::anchors::{AnchoredLine, anchored_lines};
use self::offsets::usual_offsets;
use super::layout::Layout;
use super::slip::Slip;
use crate::rules::starter::Starter;
use crate::rules::survey::Survey;

/// A line is never asked to have more indentation than this, which keeps the work on deep code small.
const MOST_INDENTATION: usize = 400;

/// Lists the lines of `file` that are out of step with the rest, apart from the `starter`'s.
pub(super) fn slips(file: &Survey<'_>, starter: &Starter<'_>) -> Vec<Slip> {
    let layout = Layout::of(file);
    let mut lines = anchored_lines(&layout);
    lines.retain(|line| !is_given(line, &layout, starter));
    let offsets = usual_offsets(&lines, &layout);

    let mut slips = Vec::new();
    // What each line that is wrong should have. The lines under it may follow either.
    let mut mended: HashMap<usize, String> = HashMap::new();
    for AnchoredLine { index, row, anchor, kind } in lines {
        let actual = layout.indentation(row);
        let offset = offsets[&kind];
        let anchors = layout.indentation(anchor);
        let wanted = mended.get(&anchor).map_or(anchors, String::as_str).to_owned() + offset;
        if actual == wanted || wanted.len() > MOST_INDENTATION {
            continue;
        }
        if actual.strip_prefix(anchors) != Some(offset) {
            let fault =
                format!("it has {}, where {} would fit", describe(actual), describe(&wanted));
            slips.push(Slip { index, fault });
        }
        mended.insert(row, wanted);
    }
    slips
}

/// Whether the `starter` gave a `line`, or gave its anchor with spaces where the student uses tabs, or the reverse.
fn is_given(line: &AnchoredLine, layout: &Layout<'_>, starter: &Starter<'_>) -> bool {
    let text = layout.line(line.row);
    let is_anchor_given = starter.has_indented(layout.line(line.anchor));
    // Any file has lines with only a brace.
    if starter.has_indented(text) && (is_anchor_given || text.contains(char::is_alphanumeric)) {
        return true;
    }
    let anchors = layout.indentation(line.anchor);
    is_anchor_given
        && !anchors.is_empty()
        && anchors.contains('\t') != layout.indentation(line.row).contains('\t')
}

/// Puts some `indentation` in words, such as "1 tab and 2 spaces".
fn describe(indentation: &str) -> String {
    let mut parts = Vec::new();
    for run in indentation.as_bytes().chunk_by(|one, next| one == next) {
        let unit = if run[0] == b'\t' { "tab" } else { "space" };
        parts.push(format!("{} {unit}{}", run.len(), if run.len() == 1 { "" } else { "s" }));
    }
    if parts.is_empty() {
        "no indentation".to_owned()
    } else {
        lab_text::first_few(parts).join(" and ")
    }
}
