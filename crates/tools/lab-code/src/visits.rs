//! Going through a syntax tree, without the parts of it that are not code.

use tree_sitter::{Node, TreeCursor};

/// One node of a tree, in a list that has each node before those that it holds.
#[derive(Clone, Copy)]
pub(crate) struct Visit<'a> {
    pub(crate) node: Node<'a>,
    /// What the grammar calls it. Asking the node is slower.
    pub(crate) kind: &'a str,
    /// Where in the list the node that holds it is. The first has itself.
    pub(crate) parent: usize,
}

/// Lists `top` and the nodes under it, in the order of their `text`.
///
/// It leaves out comments, the letters of strings, and what is not compiled: code under `#if 0`,
/// and Rust's tests.
pub(crate) fn visits_under<'a>(top: Node<'a>, text: &str) -> Vec<Visit<'a>> {
    let mut visits = Vec::with_capacity(top.descendant_count());
    let mut cursor = top.walk();
    let mut unread = vec![Visit { node: top, kind: top.kind(), parent: 0 }];
    while let Some(visit) = unread.pop() {
        let first_child = unread.len();
        add_children(visit, visits.len(), text, &mut cursor, &mut unread);
        unread[first_child..].reverse();
        visits.push(visit);
    }
    visits
}

/// Adds to `unread` those children of a `visit` that are code. It has this `index` in its list.
fn add_children<'a>(
    visit: Visit<'a>,
    index: usize,
    text: &str,
    cursor: &mut TreeCursor<'a>,
    unread: &mut Vec<Visit<'a>>,
) {
    if visit.node.child_count() == 0 {
        return;
    }
    let is_switched_off = visit.kind == "preproc_if" && is_switched_off(visit.node, text);
    let is_text = is_string(visit.kind) || is_character(visit.kind);
    let mut is_test = false;
    for node in visit.node.children(cursor) {
        let kind = node.kind();
        let is_code = if kind.ends_with("comment") {
            false
        } else if is_switched_off {
            kind.starts_with("preproc_el")
        } else if is_text {
            matches!(kind, "interpolation" | "template_substitution")
        } else if kind == "attribute_item" {
            is_test |= matches!(&text[node.byte_range()], "#[cfg(test)]" | "#[test]");
            !is_test
        } else {
            !std::mem::take(&mut is_test)
        };
        if is_code {
            unread.push(Visit { node, kind, parent: index });
        }
    }
}

/// Whether an `#if` in `text` is `#if 0`, and the grammar has surely found where it ends.
///
/// After a lone brace, the grammar may take a later `#endif` for its own.
fn is_switched_off(conditional: Node<'_>, text: &str) -> bool {
    let condition = conditional.child_by_field_name("condition");
    if condition.is_none_or(|it| &text[it.byte_range()] != "0") || conditional.has_error() {
        return false;
    }
    let mut unread = vec![conditional];
    while let Some(node) = unread.pop() {
        if node.kind() == "preproc_directive" && text[node.byte_range()].contains("endif") {
            return false;
        }
        unread.extend(node.named_children(&mut node.walk()));
    }
    true
}

/// Lists the comments under `top`.
pub(crate) fn comments_under(top: Node<'_>) -> Vec<Node<'_>> {
    let mut comments = Vec::new();
    let mut cursor = top.walk();
    let mut unread = vec![top];
    while let Some(node) = unread.pop() {
        if node.kind().ends_with("comment") {
            comments.push(node);
        } else {
            unread.extend(node.named_children(&mut cursor));
        }
    }
    comments
}

/// Whether a node of this `kind` is a literal string.
pub(crate) fn is_string(kind: &str) -> bool {
    matches!(kind, "string" | "string_literal" | "raw_string_literal" | "template_string")
}

/// Whether a node of this `kind` is a literal character.
fn is_character(kind: &str) -> bool {
    matches!(kind, "char_literal" | "character_literal")
}

impl Visit<'_> {
    /// Whether it is one word, number or sign of the code.
    pub(crate) fn is_token(self) -> bool {
        self.node.child_count() == 0 && !self.node.is_missing()
    }
}

/// Finds the first of these `fields` that `node` has.
pub(crate) fn first_field<'a>(node: Node<'a>, fields: &[&str]) -> Option<Node<'a>> {
    fields.iter().find_map(|field| node.child_by_field_name(field))
}

/// Finds the plain name in what declares or calls something, such as `f` in `*A::f<int>(int n)`.
pub(crate) fn innermost_name(mut node: Node<'_>) -> Node<'_> {
    loop {
        let inner = match node.kind() {
            "reference_declarator" | "parenthesized_declarator" | "generic_type" => {
                node.named_child(0)
            }
            _ => first_field(node, &["declarator", "name", "field", "attribute", "function"]),
        };
        let Some(inner) = inner else { return node };
        node = inner;
    }
}

/// Lists the children of `node` that are neither comments, keywords nor signs.
pub(crate) fn parts_of(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}
