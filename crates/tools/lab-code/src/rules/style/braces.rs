//! Whether a file places its opening braces in one way.

use super::layout::{BlockKind, Layout, commonest};
use super::slip::Slip;
use crate::language::Language;
use crate::rules::starter::Starter;
use crate::rules::survey::Survey;

/// The brace that opens a block, and shows its author's habit.
struct Brace {
    /// Its place among the file's visits.
    index: usize,
    has_own_line: bool,
    /// It is compared with the other braces of this kind.
    kind: BlockKind,
}

/// Lists the braces of `file` that are not placed as most are, apart from the `starter`'s.
pub(super) fn slips(file: &Survey<'_>, starter: &Starter<'_>) -> Vec<Slip> {
    let layout = Layout::of(file);
    let braces: Vec<Brace> =
        (0..file.visits.len()).filter_map(|it| brace_at(&layout, it, starter)).collect();
    let mut slips = Vec::new();
    for kind in BlockKind::ALL {
        let alike = braces.iter().filter(|brace| brace.kind == kind);
        let usual = commonest(alike.clone().map(|brace| brace.has_own_line));
        for brace in alike.filter(|brace| Some(brace.has_own_line) != usual) {
            let fault = if brace.has_own_line {
                "this brace starts a line, and the others end one"
            } else {
                "this brace ends a line, and the others start one"
            };
            slips.push(Slip { index: brace.index, fault: fault.to_owned() });
        }
    }
    slips.sort_by_key(|slip| slip.index);
    slips
}

/// Describes the brace of the block at `index`, unless something other than habit may have placed it.
///
/// That is so for a block on one line, and after a comment or a head that takes several lines.
fn brace_at(layout: &Layout<'_>, index: usize, starter: &Starter<'_>) -> Option<Brace> {
    let file = layout.file;
    let block = file.visits[index].node;
    if !layout.is_block(index) || block.start_position().row == block.end_position().row {
        return None;
    }
    let head = layout.head_of(index)?;
    let has_own_line = layout.starts_its_line(index);
    let end_of_head = file.visits[index - 1].node;
    let follows_a_comment =
        !file.code.text()[end_of_head.end_byte()..block.start_byte()].trim().is_empty();
    // An annotation on a line above is no part of the head.
    let name = file.visits[head].node.child_by_field_name("name");
    let first_row = name.map_or(layout.row_of(head), |name| name.start_position().row);
    let is_given = starter.has_line(layout.line(first_row))
        && starter.has_line(layout.line(layout.row_of(index)));
    if first_row != end_of_head.end_position().row || follows_a_comment || is_given {
        return None;
    }
    // The usual style of C gives only a function's brace a line of its own.
    let is_c = matches!(file.language(), Language::C | Language::CPlusPlus);
    let kind = if is_c { layout.kind_of_block(index) } else { BlockKind::Statement };
    Some(Brace { index, has_own_line, kind })
}
