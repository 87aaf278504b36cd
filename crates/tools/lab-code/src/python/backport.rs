//! Letting an older Python read what a newer one first allowed. Every line keeps its number.
//!
//! Both changes only add quotes, and leave the program right in every version.

use std::collections::HashMap;

use tree_sitter::Node;

use crate::code::{Code, Edit, insertion};

/// The version of Python 3 that allowed `f"{row["name"]}"`.
const NESTED_QUOTES: u32 = 12;
/// The version that let an annotation name a class that is not yet complete.
const LATE_ANNOTATIONS: u32 = 14;

/// Rewrites `code` for this `version` of Python 3, if it needs that.
pub fn adapt(code: &Code, version: u32) -> Option<Code> {
    if !code.is_readable() {
        return None;
    }
    let mut insertions = Vec::new();
    if version < NESTED_QUOTES {
        for string in outermost(code.root(), "string") {
            insertions.extend(triple_outer_quotes(string, code.text()).into_iter().flatten());
        }
    }
    if version < LATE_ANNOTATIONS && !code.has("__future__ import annotations") {
        insertions.extend(quote_early_annotations(code.root(), code.text()));
    }
    if insertions.is_empty() { None } else { Some(code.edited(insertions)) }
}

/// Lists the nodes of this `kind` under `root`, but none that is inside another.
fn outermost<'a>(root: Node<'a>, kind: &str) -> Vec<Node<'a>> {
    let mut found = Vec::new();
    let mut unread = vec![root];
    while let Some(node) = unread.pop() {
        if node.kind() == kind {
            found.push(node);
        } else {
            unread.extend(node.children(&mut node.walk()));
        }
    }
    found
}

/// Triples the quote at each end of `string`, if that same quote is in its braces.
fn triple_outer_quotes(string: Node<'_>, text: &str) -> Option<[Edit; 2]> {
    let parts: Vec<Node<'_>> = string.children(&mut string.walk()).collect();
    let [start, inside @ .., end] = &parts[..] else { return None };
    let quote = &text[end.byte_range()];
    let two_more = match quote {
        "\"" => "\"\"",
        "'" => "''",
        _ => return None,
    };
    let is_nested = inside
        .iter()
        .any(|part| part.kind() == "interpolation" && text[part.byte_range()].contains(quote));
    if is_nested {
        Some([insertion(start.end_byte(), two_more), insertion(end.start_byte(), two_more)])
    } else {
        None
    }
}

/// Puts each annotation in quotes that names a class before that class's definition has ended.
fn quote_early_annotations(root: Node<'_>, text: &str) -> Vec<Edit> {
    let mut class_ends = HashMap::new();
    for class in outermost(root, "class_definition") {
        if let Some(name) = class.child_by_field_name("name") {
            class_ends.insert(&text[name.byte_range()], class.end_byte());
        }
    }
    let mut insertions = Vec::new();
    for annotation in outermost(root, "type") {
        let names = outermost(annotation, "identifier");
        let mut ends = names.iter().filter_map(|name| class_ends.get(&text[name.byte_range()]));
        let is_early = ends.any(|&end| end > annotation.start_byte());
        if is_early
            && is_evaluated(annotation)
            && !text[annotation.byte_range()].contains(['"', '\n'])
        {
            insertions.extend([
                insertion(annotation.start_byte(), "\""),
                insertion(annotation.end_byte(), "\""),
            ]);
        }
    }
    insertions
}

/// Whether an older Python evaluates `annotation` at once: it is in a `def` line, or a class's field.
fn is_evaluated(annotation: Node<'_>) -> bool {
    let mut around = std::iter::successors(annotation.parent(), Node::parent).map(|it| it.kind());
    match around.next() {
        Some("function_definition" | "typed_parameter" | "typed_default_parameter") => true,
        Some("assignment") => {
            around.find(|kind| kind.ends_with("_definition")) == Some("class_definition")
        }
        _ => false,
    }
}

/// Gives the text that [`adapt`] makes of `text`.
#[cfg(test)]
fn adapted(text: &str, version: u32) -> Option<String> {
    Some(adapt(&Code::new(text, crate::Language::Python), version)?.text().to_owned())
}

#[test]
fn only_a_string_that_holds_its_own_quote_is_changed() {
    let text = r#"print(f"é {row["name"]}", "{", rf'{", ".join(x)}{d['k']:>{n}}')"#;
    let tripled = r#"print(f"""é {row["name"]}""", "{", rf'''{", ".join(x)}{d['k']:>{n}}''')"#;
    assert_eq!(adapted(text, 11).unwrap(), tripled);
    assert_eq!(adapted(text, 12), None);
    for text in [tripled, r#"f"{row['name']} \"a\"""#, r#"# f"{row["name"]}""#, r#"f"{row["a"]}"#] {
        assert_eq!(adapted(text, 11), None, "{text}");
    }
}

#[test]
fn only_an_annotation_that_comes_before_its_class_is_complete_is_changed() {
    let text = "class Cell:\n    all: list[Cell]\n    def near(self, far: int) -> list[Cell]:\n        \
        one: Cell = self\ndef show(cell: Cell): pass";
    assert_eq!(adapted(text, 13).unwrap(), text.replace("list[Cell]", "\"list[Cell]\""));
    assert_eq!(adapted(text, 14), None);
}
