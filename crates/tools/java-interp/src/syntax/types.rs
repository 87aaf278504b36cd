//! Types and modifiers.

use std::mem::replace;

use crate::syntax::mistakes::STRAY_ELSE;
use crate::syntax::node::Node;
use crate::syntax::tree::{Access, Modifiers, TypeKind, TypeName};
use crate::values::{Limit, Result, Type};

/// The type that `node` names.
pub(crate) fn read(node: Node<'_>) -> Result<TypeName> {
    node.span().check(Limit::Nesting, node.text().matches(['<', '[']).count())?;
    let kind = match (node.kind(), node.text()) {
        ("array_type", _) => {
            return with_dimensions(read(node.field("element")?)?, node.optional("dimensions"));
        }
        ("generic_type", _) => {
            let [class, arguments] = node.children()[..] else { return node.refuse() };
            let arguments = arguments.children().into_iter().map(read).collect::<Result<_>>()?;
            TypeKind::Generic { class: class.path()?, arguments }
        }
        (_, "boolean") => TypeKind::Known(Type::Boolean),
        (_, "byte") => TypeKind::Known(Type::Byte),
        (_, "short") => TypeKind::Known(Type::Short),
        (_, "char") => TypeKind::Known(Type::Char),
        (_, "int") => TypeKind::Known(Type::Int),
        (_, "long") => TypeKind::Known(Type::Long),
        (_, "float") => TypeKind::Known(Type::Float),
        (_, "double") => TypeKind::Known(Type::Double),
        (_, "void") => TypeKind::Known(Type::Void),
        (_, "var") => return node.span().error("`var` cannot stand here"),
        (_, "else") => return node.span().error(STRAY_ELSE),
        _ => TypeKind::Class(node.path()?),
    };
    Ok(TypeName { kind, span: node.span() })
}

/// `ty`, made an array for each `[]` of `dimensions`.
pub(crate) fn with_dimensions(mut ty: TypeName, dimensions: Option<Node<'_>>) -> Result<TypeName> {
    let Some(dimensions) = dimensions else { return Ok(ty) };
    if let Some(annotation) = dimensions.children().first() {
        return annotation.refuse();
    }
    let count = dimensions.tokens().len() / 2;
    dimensions.span().check(Limit::Nesting, count)?;
    for _ in 0..count {
        ty = ty.array();
    }
    Ok(ty)
}

/// The modifiers of `node`, each of which must be `allowed`.
pub(crate) fn modifiers(node: Node<'_>, allowed: &[&str]) -> Result<Modifiers> {
    let mut modifiers = Modifiers::default();
    let mut suppresses_warnings = false;
    for modifier in node.child_of_kind("modifiers").map(Node::tokens).unwrap_or_default() {
        let word = modifier.text();
        // Each arm notes its modifier, and refuses it if one like it was there already.
        let is_refused = match word {
            _ if is_suppress_warnings(modifier) => replace(&mut suppresses_warnings, true),
            _ if !allowed.contains(&word) => true,
            "public" => modifiers.access.replace(Access::Public).is_some(),
            "protected" => modifiers.access.replace(Access::Protected).is_some(),
            "private" => modifiers.access.replace(Access::Private).is_some(),
            "static" => replace(&mut modifiers.is_static, true),
            "final" => replace(&mut modifiers.is_final, true),
            "@Override" => replace(&mut modifiers.overrides, true),
            _ => true,
        };
        if is_refused && ["public", "protected", "private"].contains(&word) {
            return modifier.span().error(format!("`{word}` cannot stand here"));
        } else if is_refused {
            return modifier.span().unsupported(format!("`{word}` in this place"));
        }
    }
    Ok(modifiers)
}

/// Whether a local variable or a parameter is `final`, which is all that it may be.
pub(crate) fn is_final(node: Node<'_>) -> Result<bool> {
    Ok(modifiers(node, &["final"])?.is_final)
}

/// Whether it is `@SuppressWarnings("…")`, which Eclipse adds to every Scanner.
fn is_suppress_warnings(modifier: Node<'_>) -> bool {
    let argument = modifier.optional("arguments").and_then(|arguments| arguments.only_child().ok());
    modifier.optional("name").is_some_and(|name| name.text() == "SuppressWarnings")
        && argument.is_some_and(|argument| argument.kind() == "string_literal")
}
