//! Telling whether a program has a loop that could go on for ever.

use tree_sitter::Node;

use crate::code::Code;
use crate::language::Language;
use crate::visits::visits_under;

/// Whether `code` has a loop that neither goes through a collection nor plainly counts to an end.
pub(super) fn may_be_endless(code: &Code) -> bool {
    code.visits().iter().any(|visit| match visit.kind {
        "while_statement" | "do_statement" | "goto_statement" => true,
        "while_expression" | "loop_expression" => true,
        "for_statement" => {
            code.language() != Language::Python && !is_counted(visit.node, code.text())
        }
        _ => false,
    })
}

/// Whether a `for` loop steps its counter towards a limit, and changes neither in any other way.
fn is_counted(for_loop: Node<'_>, text: &str) -> bool {
    let Some(test) = for_loop.child_by_field_name("condition") else { return false };
    let [counter, operator, limit] = ["left", "operator", "right"]
        .map(|field| test.child_by_field_name(field).map_or("", |it| &text[it.byte_range()]));
    let step = match operator {
        "<" | "<=" => "++",
        ">" | ">=" => "--",
        _ => return false,
    };
    let mut changes = Vec::new();
    let nodes = visits_under(for_loop, text).into_iter().map(|visit| visit.node);
    for node in nodes.filter(|it| it.start_byte() >= test.end_byte()) {
        let is_change = node.kind() == "update_expression" || node.kind().contains("assignment");
        let target = node.named_child(0).map(|it| &text[it.byte_range()]);
        if is_change && (target == Some(counter) || target == Some(limit)) {
            changes.push(node);
        }
    }
    let [change] = changes[..] else { return false };
    let is_in_head = change.parent() == Some(for_loop);
    is_in_head && text[change.byte_range()].replace(step, "").trim() == counter
}
