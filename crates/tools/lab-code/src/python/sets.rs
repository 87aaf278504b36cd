//! Telling whether a Python program may go through a set, whose order changes with the hash seed.

use std::collections::HashSet;

use tree_sitter::Node;

use crate::code::Code;

/// Whether `code` may go through a set, or cannot be read. A wrong yes only costs time.
pub fn may_go_through_a_set(code: &Code) -> bool {
    if !code.is_readable() {
        return true;
    }
    let text = code.text();
    let visits = code.visits();
    let mut names = HashSet::new();
    for visit in &visits {
        if makes_a_set(visit.node, text) && !hides_the_order(visit.node, text) {
            let Some(name) = variable_given(visit.node) else { return true };
            names.insert(code.text_of(name));
        }
    }
    let mut identifiers = visits.iter().filter(|visit| visit.kind == "identifier");
    identifiers.any(|it| names.contains(code.text_of(it.node)) && !hides_the_order(it.node, text))
}

/// Whether this `node` of a file's `text` makes a set, or asks for a hash.
fn makes_a_set(node: Node<'_>, text: &str) -> bool {
    let written = &text[node.byte_range()];
    match node.kind() {
        "set" | "set_comprehension" => true,
        "identifier" => matches!(written, "set" | "frozenset" | "hash"),
        // A dictionary's keys and items make a set with `&`, `|`, `^` or `-`, even by way of a variable.
        "attribute" if written.ends_with("keys") || written.ends_with("items") => {
            let use_of_call = node.parent().and_then(|call| call.parent());
            use_of_call.is_some_and(|it| matches!(it.kind(), "binary_operator" | "assignment"))
        }
        _ => false,
    }
}

/// Gives the call of `node`, if it is called, and otherwise `node` itself.
fn value_of(node: Node<'_>) -> Node<'_> {
    node.parent().filter(|parent| parent.kind() == "call").unwrap_or(node)
}

/// Finds the variable to which the set that `node` makes is assigned, if it goes nowhere else.
fn variable_given(node: Node<'_>) -> Option<Node<'_>> {
    let assignment = value_of(node).parent().filter(|parent| parent.kind() == "assignment")?;
    let name = assignment.child_by_field_name("left").filter(|left| left.kind() == "identifier")?;
    let is_alone = assignment.parent()?.kind() != "assignment";
    if is_alone { Some(name) } else { None }
}

/// Whether the set that `node` makes or names is only counted, searched, changed or replaced there.
fn hides_the_order(node: Node<'_>, text: &str) -> bool {
    let value = value_of(node);
    let Some(parent) = value.parent() else { return false };
    match parent.kind() {
        "argument_list" => parent.prev_sibling().is_some_and(|it| &text[it.byte_range()] == "len"),
        "attribute" => parent.child_by_field_name("attribute").is_some_and(|method| {
            matches!(&text[method.byte_range()], "add" | "discard" | "remove" | "update")
        }),
        "assignment" => parent.child_by_field_name("left") == Some(value),
        kind => kind == "comparison_operator",
    }
}

#[test]
fn a_set_counts_unless_its_order_cannot_show() {
    for text in [
        "print(f'{ {1, 2} }')",
        "{w for w in words}",
        "defaultdict(set)",
        "a.keys() & b",
        "s = set()\nfor a in s: pass",
        "a = s = {1}",
        "s = {'a', 'bc'}\nprint(len(s.pop()))",
    ] {
        assert!(may_go_through_a_set(&Code::new(text, crate::Language::Python)), "{text}");
    }
    for text in [
        "for a in {'a': 1}.items(): b",
        "# set up",
        "len(set(dice))",
        "a in {'y', 'n'}",
        "s = set()\nif a not in s: s.add(a)\nprint(len(s))",
    ] {
        assert!(!may_go_through_a_set(&Code::new(text, crate::Language::Python)), "{text}");
    }
}
