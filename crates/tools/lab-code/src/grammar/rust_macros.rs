//! Having Rust's grammar read the arguments of a macro, which it otherwise leaves as loose tokens.
//!
//! `vec![f(n); 3]` is parsed as if it were the call `vec_(f(n), 3)`, which is just as long.

use std::ops::Range;

use tree_sitter::{Node, Tree};

/// One use of a macro.
struct Invocation {
    span: Range<usize>,
    /// The bytes that make it a call, each after its position.
    changes: Vec<(usize, u8)>,
}

/// Gives a tree of `bytes` in which each macro is a call, if it can be read as one.
///
/// `plain` is their tree as they are, and `parse` makes another.
pub(super) fn open_up(plain: Tree, bytes: &[u8], parse: impl Fn(&[u8]) -> Tree) -> Tree {
    let mut invocations = invocations_in(&plain);
    if invocations.is_empty() {
        return plain;
    }
    let mut opened = parse(&as_calls(bytes, &invocations));
    let mistakes = mistakes_in(&opened);
    if !mistakes.is_empty() {
        invocations.retain(|Invocation { span, .. }| {
            let next = mistakes.partition_point(|mistake| mistake.end < span.start);
            mistakes.get(next).is_none_or(|mistake| mistake.start > span.end)
        });
        opened = parse(&as_calls(bytes, &invocations));
    }
    // A pattern may have mistakes either way, since `$$$` is no statement.
    if opened.root_node().has_error() && !plain.root_node().has_error() { plain } else { opened }
}

/// Lists the macros in `tree` that have round or square brackets, with those inside others.
fn invocations_in(tree: &Tree) -> Vec<Invocation> {
    let mut invocations = Vec::new();
    let mut cursor = tree.walk();
    let mut unread = vec![tree.root_node()];
    while let Some(node) = unread.pop() {
        let first_child = unread.len();
        unread.extend(node.children(&mut cursor));
        for &[name, mark, arguments] in unread[first_child..].array_windows() {
            invocations.extend(invocation_of(name, mark, arguments));
        }
    }
    invocations
}

/// Lists the bytes of each mistake in `tree`, in order.
fn mistakes_in(tree: &Tree) -> Vec<Range<usize>> {
    let mut mistakes = Vec::new();
    let mut unread = vec![tree.root_node()];
    while let Some(node) = unread.pop() {
        if node.is_error() || node.is_missing() {
            mistakes.push(node.byte_range());
        } else {
            unread.extend(node.children(&mut node.walk()).filter(Node::has_error));
        }
    }
    mistakes.reverse();
    mistakes
}

/// Reads three nodes in a row as the use of a macro, if they are one.
fn invocation_of(name: Node<'_>, mark: Node<'_>, arguments: Node<'_>) -> Option<Invocation> {
    let is_macro = mark.kind() == "!"
        && name.kind().ends_with("identifier")
        && name.end_byte() == mark.start_byte()
        && arguments.kind() == "token_tree";
    if !is_macro {
        return None;
    }
    let mut changes = vec![(mark.start_byte(), b'_')];
    for token in arguments.children(&mut arguments.walk()).filter(|it| !it.is_missing()) {
        match token.kind() {
            "{" => return None,
            "[" => changes.push((token.start_byte(), b'(')),
            "]" => changes.push((token.start_byte(), b')')),
            ";" => changes.push((token.start_byte(), b',')),
            _ => {}
        }
    }
    Some(Invocation { span: name.start_byte()..arguments.end_byte(), changes })
}

/// Copies `bytes`, with each of the `invocations` changed to a call.
fn as_calls(bytes: &[u8], invocations: &[Invocation]) -> Vec<u8> {
    let mut changed = bytes.to_vec();
    for &(position, byte) in invocations.iter().flat_map(|it| &it.changes) {
        changed[position] = byte;
    }
    changed
}
