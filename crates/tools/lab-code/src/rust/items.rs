//! What a Rust file declares.

use tree_sitter::Node;

use super::types::Type;
use crate::code::{Code, is_in_a_name};

/// A function, a type alias or a macro.
pub struct Item {
    /// What it is called.
    pub name: String,
    /// Which of those it is.
    pub kind: ItemKind,
    /// A function's parameters other than `self`, each as its name and its type.
    pub parameters: Vec<(String, Type)>,
    /// The type that a function returns or an alias stands for. It is empty if there is none.
    pub result: Type,
    /// The words of its source, with those of its strings, since `"{TOTAL}"` names a variable.
    pub words: Vec<String>,
}

/// What kind of item an [`Item`] is.
#[derive(Clone, Copy, PartialEq)]
pub enum ItemKind {
    /// A function with neither `self` nor type parameters.
    Function,
    /// A function with type parameters.
    Generic,
    /// A function that takes `self`.
    Method,
    /// Another name for a type.
    Alias,
    /// A macro.
    Macro,
}

/// Lists the items of `code` at any depth, in order, unless the grammar cannot read it.
pub fn items(code: &Code) -> Option<Vec<Item>> {
    if !code.is_readable() {
        return None;
    }
    Some(code.visits().iter().filter_map(|visit| read_item(visit.node, code)).collect())
}

/// Reads a `node` of `code`, if it is an item.
fn read_item(node: Node<'_>, code: &Code) -> Option<Item> {
    let is_generic = node.child_by_field_name("type_parameters").is_some_and(|list| {
        list.named_children(&mut list.walk()).any(|child| child.kind() != "lifetime_parameter")
    });
    let kind = match node.kind() {
        "function_item" if is_generic => ItemKind::Generic,
        "function_item" => ItemKind::Function,
        "type_item" => ItemKind::Alias,
        "macro_definition" => ItemKind::Macro,
        _ => return None,
    };
    let mut item = Item {
        name: code.field_of(node, "name").to_owned(),
        kind,
        parameters: Vec::new(),
        result: type_in(node, if kind == ItemKind::Alias { "type" } else { "return_type" }, code),
        words: code.text_of(node).split(|sign| !is_in_a_name(sign)).map(str::to_owned).collect(),
    };
    let Some(list) = node.child_by_field_name("parameters") else { return Some(item) };
    for parameter in list.named_children(&mut list.walk()) {
        let name = code.field_of(parameter, "pattern").to_owned();
        if parameter.kind() == "self_parameter" || name == "self" {
            item.kind = ItemKind::Method;
        } else if parameter.kind() == "parameter" {
            item.parameters.push((name, type_in(parameter, "type", code)));
        }
    }
    Some(item)
}

/// Reads the type in one `field` of a `node` of `code`. It is empty if there is none.
fn type_in(node: Node<'_>, field: &str, code: &Code) -> Type {
    node.child_by_field_name(field)
        .map(|it| Type::of(code.words_in(it.byte_range())))
        .unwrap_or_default()
}
