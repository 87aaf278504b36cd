//! How much further in than its anchor a file usually has each kind of line.

use std::collections::{HashMap, HashSet};

use super::anchors::{AnchoredLine, LineKind};
use crate::rules::style::layout::{BlockKind, Layout, commonest};

/// The step that is asked of a file that indents nothing.
const USUAL_STEP: &str = "    ";

/// The offsets that a file has. A line has none if it does not start as its anchor does.
struct Votes<'a> {
    all: Vec<(LineKind, Option<&'a str>)>,
}

/// Works out the right offset for each kind of line, from the `lines` of `layout`.
pub(super) fn usual_offsets<'a>(
    lines: &[AnchoredLine],
    layout: &Layout<'a>,
) -> HashMap<LineKind, &'a str> {
    let votes = Votes::of(lines, layout);
    let step = votes.step();
    let mut offsets = HashMap::from([
        (LineKind::Statement, step),
        (LineKind::UnderBrace, step),
        (LineKind::Case, commonest(votes.of_kind(LineKind::Case).flatten()).unwrap_or(step)),
        (LineKind::Break, if votes.agree_on(LineKind::Break, "") { "" } else { step }),
        (LineKind::Level, ""),
    ]);
    // A few styles indent their braces, and then may put the statements level with them.
    for kind in BlockKind::ALL.map(LineKind::Opener).into_iter().chain([LineKind::Closer]) {
        let are_indented = votes.agree_on(kind, step);
        offsets.insert(kind, if are_indented { step } else { "" });
        if are_indented && votes.agree_on(LineKind::UnderBrace, "") {
            offsets.insert(LineKind::UnderBrace, "");
        }
    }
    offsets
}

impl<'a> Votes<'a> {
    /// Gathers the offsets of the `lines` of `layout`. A long block has no more say than a short one.
    fn of(lines: &[AnchoredLine], layout: &Layout<'a>) -> Self {
        let mut all = Vec::new();
        let mut voters = HashSet::new();
        for line in lines {
            let offset = layout.indentation(line.row).strip_prefix(layout.indentation(line.anchor));
            if voters.insert((line.anchor, line.kind, offset)) {
                all.push((line.kind, offset));
            }
        }
        Self { all }
    }

    /// Lists the offsets of one `kind` of line.
    fn of_kind(&self, kind: LineKind) -> impl Iterator<Item = Option<&'a str>> {
        self.all.iter().filter(move |(other, _)| *other == kind).map(|&(_, offset)| offset)
    }

    /// Whether there are lines of this `kind`, and all have this `offset`.
    fn agree_on(&self, kind: LineKind, offset: &str) -> bool {
        self.of_kind(kind).next().is_some() && self.of_kind(kind).all(|other| other == Some(offset))
    }

    /// Finds the commonest step into a block, of those that are all spaces or all tabs.
    fn step(&self) -> &'a str {
        let mut steps = Vec::new();
        for &(kind, offset) in &self.all {
            if matches!(kind, LineKind::Statement | LineKind::UnderBrace | LineKind::Opener(_)) {
                steps.extend(offset.filter(|it| it.contains(' ') != it.contains('\t')));
            }
        }
        commonest(steps).unwrap_or(USUAL_STEP)
    }
}
