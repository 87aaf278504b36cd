//! Letting an older Python read `f"{row["name"]}"`, which 3.12 first allowed.
//!
//! With three quotes at each end, the same string is right in every version.

use tree_sitter::Node;

use crate::grammar;
use crate::sources::Language;

/// The version of Python 3 that needs no such help.
pub(super) const FIRST_ALLOWED: u32 = 12;

/// Triples the quotes of each f-string in `text` that has its own quote inside, if there is any.
pub(super) fn triple_outer_quotes(text: &str) -> Option<String> {
    let tree = grammar::parse(text, Language::Python)?;
    // Where each quote that is to be tripled stands.
    let mut quotes = Vec::new();
    let mut unread = vec![tree.root_node()];
    while let Some(node) = unread.pop() {
        match node.kind() {
            "string" => quotes.extend(outer_quotes_if_nested(node, text).into_iter().flatten()),
            _ => unread.extend(node.children(&mut node.walk())),
        }
    }
    if quotes.is_empty() {
        return None;
    }

    quotes.sort();
    let mut tripled = String::new();
    let mut copied = 0;
    for position in quotes {
        tripled += &text[copied..position];
        tripled += &text[position..=position].repeat(2);
        copied = position;
    }
    Some(tripled + &text[copied..])
}

/// Finds the opening and the closing quote of `string`, if that same quote is in its braces.
fn outer_quotes_if_nested(string: Node<'_>, text: &str) -> Option<[usize; 2]> {
    let parts: Vec<Node<'_>> = string.children(&mut string.walk()).collect();
    let [start, inside @ .., end] = &parts[..] else { return None };
    let quote = &text[end.byte_range()];
    let is_nested = inside
        .iter()
        .any(|part| part.kind() == "interpolation" && text[part.byte_range()].contains(quote));
    if is_nested && quote.len() == 1 {
        Some([start.end_byte() - 1, end.start_byte()])
    } else {
        None
    }
}

#[test]
fn only_a_string_that_holds_its_own_quote_is_changed() {
    let text = r#"print(f"é {row["name"]}", "{", rf'{", ".join(x)}{d['k']:>{n}}')"#;
    let tripled = r#"print(f"""é {row["name"]}""", "{", rf'''{", ".join(x)}{d['k']:>{n}}''')"#;
    assert_eq!(triple_outer_quotes(text).unwrap(), tripled);
    for text in [tripled, r#"f"{row['name']} \"a\"""#, r#"# f"{row["name"]}""#, r#"f"{row["a"]}"#] {
        assert_eq!(triple_outer_quotes(text), None, "{text}");
    }
}
