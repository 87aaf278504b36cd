//! Whether a file has a space on each side of its operators.

use super::layout::Layout;
use super::slip::Slip;
use crate::language::Language;
use crate::rules::starter::Starter;
use crate::rules::survey::Survey;
use crate::visits::{Visit, parts_of};

/// The nodes whose signs all stand between two values.
const OPERATIONS: [&str; 10] = [
    "binary_expression",
    "binary_operator",
    "comparison_operator",
    "assignment_expression",
    "augmented_assignment",
    "compound_assignment_expr",
    "named_expression",
    "ternary_expression",
    "conditional_expression",
    "let_chain",
];

/// The nodes in which `=` gives a variable its value.
const DECLARATIONS: [&str; 8] = [
    "variable_declarator",
    "resource",
    "assignment",
    "init_declarator",
    "let_declaration",
    "let_condition",
    "const_item",
    "static_item",
];

/// Lists the operators of `file` that lack a space, apart from those on the `starter`'s lines.
pub(super) fn slips(file: &Survey<'_>, starter: &Starter<'_>) -> Vec<Slip> {
    let layout = Layout::of(file);
    let text = file.code.text();
    let mut slips = Vec::new();
    let mut tight_until = 0;
    // Looking a long line up for each of its operators would be slow.
    let mut last_row = None;
    let mut is_given = false;
    for (index, &Visit { node, kind, .. }) in file.visits.iter().enumerate() {
        // Python's own style leaves the spaces out in these.
        if matches!(kind, "slice" | "interpolation") {
            tight_until = tight_until.max(node.end_byte());
        }
        let has_spaces = text[..node.start_byte()].ends_with(char::is_whitespace)
            && text[node.end_byte()..].starts_with(|c: char| c.is_whitespace() || c == '\\');
        if has_spaces || node.start_byte() < tight_until || !is_operator(file, index) {
            continue;
        }
        let row = layout.row_of(index);
        if last_row.replace(row) != Some(row) {
            is_given = starter.has_line(layout.line(row));
        }
        if !is_given {
            slips.push(Slip { index, fault: format!("`{kind}` lacks one") });
        }
    }
    slips
}

/// Whether the node at `index` of `file` is a sign that stands between two values.
fn is_operator(file: &Survey<'_>, index: usize) -> bool {
    let Visit { node, kind, .. } = file.visits[index];
    let holder = file.parent_of(index);
    if node.is_named() || kind.starts_with(char::is_alphabetic) || kind == "**" {
        return false;
    }
    // In Rust, `name=value` may be an argument of a macro.
    if holder.kind == "assignment_expression"
        && file.language() == Language::Rust
        && file.visits[holder.parent].kind == "arguments"
    {
        return false;
    }
    let is_operation = OPERATIONS.contains(&holder.kind) && !may_be_a_cast(holder, file.language());
    is_operation || (kind == "=" && DECLARATIONS.contains(&holder.kind))
}

/// Whether an `operation` such as `(Money)-1` may be a cast in `language`, whose grammar cannot tell.
fn may_be_a_cast(operation: Visit<'_>, language: Language) -> bool {
    let Some(left) = operation.node.child_by_field_name("left") else { return false };
    matches!(language, Language::C | Language::CPlusPlus)
        && left.kind() == "parenthesized_expression"
        && parts_of(left).iter().all(|inner| inner.kind().ends_with("identifier"))
}
