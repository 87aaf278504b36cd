//! How a file's nodes lie on its lines, and which line a block belongs to.

use std::collections::HashMap;
use std::hash::Hash;

use crate::rules::survey::Survey;
use crate::visits::Visit;

/// The nodes that hold statements or cases.
const BLOCKS: [&str; 5] =
    ["block", "constructor_body", "switch_block", "compound_statement", "match_block"];
/// The nodes that hold members.
const TYPE_BODIES: [&str; 6] = [
    "class_body",
    "interface_body",
    "enum_body",
    "field_declaration_list",
    "declaration_list",
    "enum_variant_list",
];
/// The nodes whose block is the body of a function.
const FUNCTIONS: [&str; 4] =
    ["method_declaration", "constructor_declaration", "function_definition", "function_item"];
/// The nodes whose block is part of a longer expression, and is laid out to suit that.
const EXPRESSIONS: [&str; 4] =
    ["lambda_expression", "closure_expression", "object_creation_expression", "enum_constant"];

/// What a block is the body of. Some styles place the braces of each differently.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum BlockKind {
    Type,
    Function,
    Statement,
}

impl BlockKind {
    pub(super) const ALL: [Self; 3] = [Self::Type, Self::Function, Self::Statement];
}

/// A file, line by line. Rows count from 0.
pub(super) struct Layout<'a> {
    pub(super) file: &'a Survey<'a>,
    lines: Vec<&'a str>,
}

impl<'a> Layout<'a> {
    /// Splits `file` into its lines.
    pub(super) fn of(file: &'a Survey<'a>) -> Self {
        Self { file, lines: file.code.text().split('\n').collect() }
    }

    /// Gives the line in this `row`.
    pub(super) fn line(&self, row: usize) -> &'a str {
        self.lines[row]
    }

    /// Gives the spaces and tabs that the line in this `row` starts with.
    pub(super) fn indentation(&self, row: usize) -> &'a str {
        let line = self.lines[row];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// Gives the row in which the node at `index` starts.
    pub(super) fn row_of(&self, index: usize) -> usize {
        self.file.visits[index].node.start_position().row
    }

    /// Whether the node at `index` is the first thing on its line.
    pub(super) fn starts_its_line(&self, index: usize) -> bool {
        let start = self.file.visits[index].node.start_position();
        start.column == self.indentation(start.row).len()
    }

    /// Whether the node at `index` holds statements, cases or members.
    pub(super) fn is_block(&self, index: usize) -> bool {
        let kind = self.file.visits[index].kind;
        BLOCKS.contains(&kind) || TYPE_BODIES.contains(&kind)
    }

    /// Says what the block at `index` is the body of.
    pub(super) fn kind_of_block(&self, index: usize) -> BlockKind {
        if TYPE_BODIES.contains(&self.file.visits[index].kind) {
            BlockKind::Type
        } else if FUNCTIONS.contains(&self.file.parent_of(index).kind) {
            BlockKind::Function
        } else {
            BlockKind::Statement
        }
    }

    /// Finds what heads the body at `index`, such as its `while` or its `else`.
    ///
    /// A block that stands alone has nothing, and nor does one in the middle of an expression.
    pub(super) fn head_of(&self, index: usize) -> Option<usize> {
        let holder = self.file.visits[index].parent;
        let Visit { kind, .. } = self.file.visits[holder];
        if self.is_block(holder) || holder == 0 || EXPRESSIONS.contains(&kind) || is_case(kind) {
            return None;
        }
        // Java's grammar has no node for an `else` with its body.
        if self.file.visits[index - 1].kind == "else" {
            return Some(index - 1);
        }
        if kind == "expression_statement" { None } else { Some(holder) }
    }

    /// Whether the line of the node at `index` has nothing before it but `}` and `else`.
    pub(super) fn is_first_statement(&self, index: usize) -> bool {
        let start = self.file.visits[index].node.start_position();
        let before = self.lines[start.row][..start.column].trim_start();
        matches!(before.strip_prefix('}').unwrap_or(before).trim(), "" | "else")
    }
}

/// Whether a node of this `kind` is a `case` with the statements that follow it.
pub(super) fn is_case(kind: &str) -> bool {
    matches!(kind, "switch_block_statement_group" | "case_statement")
}

/// Finds the commonest of `items`. Of several, it takes the one that comes first.
pub(super) fn commonest<T: Copy + Eq + Hash>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let items: Vec<T> = items.into_iter().collect();
    let mut counts: HashMap<T, usize> = HashMap::new();
    for &item in &items {
        *counts.entry(item).or_default() += 1;
    }
    let most = counts.values().max()?;
    items.into_iter().find(|item| counts[item] == *most)
}
