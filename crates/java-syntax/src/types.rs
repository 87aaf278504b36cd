//! Types and modifiers.

use super::mistakes::STRAY_ELSE;
use super::{Node, is_keyword};
use java_values::Result;
use java_values::Type;

/// The type that `node` names, made an array by any `dimensions` after a variable's name.
/// `None` for `var`.
pub(super) fn read(node: Node<'_>, dimensions: Option<Node<'_>>) -> Result<Option<Type>> {
    let ty = match node.text() {
        _ if node.kind() == "array_type" => {
            read(node.field("element")?, node.optional("dimensions"))?
        }
        "int" => Some(Type::Int),
        "long" => Some(Type::Long),
        "double" => Some(Type::Double),
        "boolean" => Some(Type::Boolean),
        "char" => Some(Type::Char),
        "String" | "java.lang.String" => Some(Type::String),
        "Scanner" | "java.util.Scanner" => Some(Type::Tool(java_values::Tool::Scanner)),
        "var" => None,
        "else" => return node.span().error(STRAY_ELSE),
        "string" | "scanner" | "Int" | "Char" | "bool" => {
            let start = node.text().to_lowercase();
            let names = ["String", "Scanner", "int", "char", "boolean"];
            let meant = names.iter().find(|name| name.to_lowercase().starts_with(&start));
            return node.span().error(format!(
                "Java writes `{}`, not `{}`",
                meant.unwrap_or(&"int"),
                node.text()
            ));
        }
        text if is_keyword(text) && node.kind() == "type_identifier" => {
            return node.span().error(format!("`{text}` is a keyword, and cannot stand here"));
        }
        text => return node.span().unsupported(format!("the type `{text}`")),
    };
    match dimensions {
        None => Ok(ty),
        Some(dimensions) if dimensions.tokens().len() == 2 => array_of(ty, dimensions).map(Some),
        Some(dimensions) => dimensions.span().unsupported("arrays of arrays"),
    }
}

pub(super) fn array_of(element: Option<Type>, place: Node<'_>) -> Result<Type> {
    match element {
        Some(Type::Array(_)) => place.span().unsupported("arrays of arrays"),
        _ => element
            .filter(|element| element.is_plain())
            .map(Type::array)
            .map_or_else(|| place.span().unsupported("an array of this type"), Ok),
    }
}

pub(super) fn modifiers<'a>(node: Node<'a>, allowed: &[&str]) -> Result<Vec<&'a str>> {
    let is_access = |word: &str| ["public", "protected", "private"].contains(&word);
    let mut words: Vec<&str> = Vec::new();
    for modifier in node.child_of_kind("modifiers").map(Node::tokens).unwrap_or_default() {
        let word = modifier.text();
        let clashes =
            words.iter().any(|&other| other == word || (is_access(other) && is_access(word)));
        // Eclipse adds this to every Scanner.
        let is_harmless = word == r#"@SuppressWarnings("resource")"#;
        if clashes || !(is_harmless || allowed.contains(&word)) {
            return modifier.span().unsupported(format!("`{word}` in this place"));
        }
        words.push(word);
    }
    Ok(words)
}
