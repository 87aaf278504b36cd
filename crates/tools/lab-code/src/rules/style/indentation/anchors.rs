//! Which line each line's indentation is measured from.
//!
//! Comments and the later lines of a statement have no anchor, so they may be laid out in any way.

use std::collections::HashMap;

use crate::language::Language;
use crate::rules::style::layout::{BlockKind, Layout, commonest, is_case};
use crate::visits::Visit;

/// A line that starts with a statement, a member, a brace or a word such as `else`.
pub(super) struct AnchoredLine {
    /// The place among the file's visits of the node that it starts with.
    pub(super) index: usize,
    pub(super) row: usize,
    /// The row that it is measured from.
    pub(super) anchor: usize,
    pub(super) kind: LineKind,
}

/// What a line starts with. All those of one kind should be equally far in from their anchors.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum LineKind {
    /// A statement or a member, under the line that heads its block.
    Statement,
    /// The same under a line that starts with the block's brace.
    UnderBrace,
    /// A `case` under its `switch`, which some indent and some do not.
    Case,
    /// The `break` that ends a `case`, which some put level with it.
    Break,
    /// The brace that opens a block.
    Opener(BlockKind),
    /// The brace that closes a block.
    Closer,
    /// What is level with its anchor, such as an `else` with its `if`.
    Level,
}

/// Lists the lines of `layout` that have an anchor, in order.
pub(super) fn anchored_lines(layout: &Layout<'_>) -> Vec<AnchoredLine> {
    let visits = &layout.file.visits;
    let mut lines = Vec::new();
    // The statements of each block that has no anchor, which need only be level with each other.
    let mut loose: HashMap<usize, Vec<usize>> = HashMap::new();
    for index in (1..visits.len()).filter(|&index| layout.starts_its_line(index)) {
        let row = layout.row_of(index);
        if visits[index].kind == "access_specifier" {
            // The members before and after a `public:` may differ.
            let members = loose.remove(&visits[index].parent).unwrap_or_default();
            lines.extend(levelled(layout, &members));
        } else if let Some((anchor, kind)) = anchor_of(layout, index) {
            lines.push(AnchoredLine { index, row, anchor, kind });
        } else if is_statement_of_a_block(layout, index) {
            loose.entry(visits[index].parent).or_default().push(index);
        }
    }
    for statements in loose.into_values() {
        lines.extend(levelled(layout, &statements));
    }
    lines.sort_by_key(|line| line.index);
    lines.dedup_by_key(|line| line.row);
    lines
}

/// Anchors each of the `statements` to one that has their commonest indentation.
fn levelled(layout: &Layout<'_>, statements: &[usize]) -> Vec<AnchoredLine> {
    let rows: Vec<usize> = statements.iter().map(|&index| layout.row_of(index)).collect();
    let usual = commonest(rows.iter().map(|&row| layout.indentation(row)));
    let Some(&anchor) = rows.iter().find(|&&row| Some(layout.indentation(row)) == usual) else {
        return Vec::new();
    };
    let lines = statements.iter().zip(rows);
    lines.map(|(&index, row)| AnchoredLine { index, row, anchor, kind: LineKind::Level }).collect()
}

/// Finds the anchor and the kind of the line that starts with the node at `index`.
fn anchor_of(layout: &Layout<'_>, index: usize) -> Option<(usize, LineKind)> {
    let file = layout.file;
    let Visit { kind, parent, .. } = file.visits[index];
    if is_case(kind) || kind == "switch_rule" {
        Some((row_of_head(layout, parent)?, LineKind::Case))
    } else if is_statement_of_a_block(layout, index) {
        anchor_within(layout, parent)
    } else if kind == "}" && layout.is_block(parent) {
        Some((anchor_within(layout, parent)?.0, LineKind::Closer))
    } else if kind == "{" && layout.is_block(parent) {
        Some((row_of_head(layout, parent)?, LineKind::Opener(layout.kind_of_block(parent))))
    } else if is_under_a_case(layout, index) {
        let ends_it = kind == "break_statement";
        Some((layout.row_of(parent), if ends_it { LineKind::Break } else { LineKind::Statement }))
    } else if is_a_later_branch(file.visits[index], file.visits[parent])
        && layout.is_first_statement(parent)
    {
        Some((layout.row_of(parent), LineKind::Level))
    } else if is_a_body_without_braces(layout, index) {
        Some((row_of_head(layout, index)?, LineKind::Statement))
    } else {
        None
    }
}

/// Finds the anchor of what is in the block at `index`, and the kind of its statements' lines.
fn anchor_within(layout: &Layout<'_>, index: usize) -> Option<(usize, LineKind)> {
    let file = layout.file;
    // In C++, `public:` may or may not take a step, and so may what is in a namespace.
    let is_free = file.language() == Language::CPlusPlus
        && file.visits[index].kind.ends_with("declaration_list");
    if index == 0 || is_free {
        None
    } else if file.language() != Language::Python && layout.starts_its_line(index) {
        Some((layout.row_of(index), LineKind::UnderBrace))
    } else {
        Some((row_of_head(layout, index)?, LineKind::Statement))
    }
}

/// Finds the row that heads the body at `index`, unless another statement starts that row.
fn row_of_head(layout: &Layout<'_>, index: usize) -> Option<usize> {
    let head = layout.head_of(index).filter(|&head| layout.is_first_statement(head))?;
    Some(layout.row_of(head))
}

/// Whether the node at `index` is a statement or a member, directly in a block or in the file.
fn is_statement_of_a_block(layout: &Layout<'_>, index: usize) -> bool {
    let Visit { node, kind, parent } = layout.file.visits[index];
    let has_own_habits = kind.starts_with("preproc")
        || matches!(
            kind,
            "labeled_statement"
                | "access_specifier"
                | "enum_body_declarations"
                | "line_continuation"
        );
    (parent == 0 || layout.is_block(parent)) && node.is_named() && !has_own_habits
}

/// Whether the node at `index` is a statement of a `case` whose label has its line to itself.
fn is_under_a_case(layout: &Layout<'_>, index: usize) -> bool {
    let file = layout.file;
    let Visit { node, kind, parent } = file.visits[index];
    if !is_case(file.visits[parent].kind)
        || !node.is_named()
        || kind == "switch_label"
        || kind.starts_with("preproc")
    {
        return false;
    }
    let label = file.visits[parent].node;
    let end_of_line = label.start_byte() + layout.line(layout.row_of(parent)).len()
        - label.start_position().column;
    let is_alone = file.code.words_in(label.start_byte()..end_of_line).last() == Some(":");
    layout.starts_its_line(parent) && is_alone && !layout.is_block(index)
}

/// Whether a node goes on with the statement that is its `holder`, as an `else` or a `catch` does.
fn is_a_later_branch(visit: Visit<'_>, holder: Visit<'_>) -> bool {
    match visit.kind {
        "else" => holder.kind == "if_statement",
        kind => matches!(
            kind,
            "else_clause" | "elif_clause" | "catch_clause" | "except_clause" | "finally_clause"
        ),
    }
}

/// Whether the node at `index` is the one statement of a loop or a branch. The `if` of an `else` is none.
fn is_a_body_without_braces(layout: &Layout<'_>, index: usize) -> bool {
    let file = layout.file;
    let kind = file.visits[index].kind;
    let follows_else = file.visits[index - 1].kind == "else";
    let is_body =
        file.is_field(index, "body") || file.is_field(index, "consequence") || follows_else;
    is_body
        && kind.ends_with("_statement")
        && !layout.is_block(index)
        && !(follows_else && kind == "if_statement")
}
