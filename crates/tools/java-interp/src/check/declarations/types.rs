//! What the name of a type means in some class.

use super::Declarations;
use crate::program::ClassId;
use crate::syntax::tree::{Declaration, TypeKind, TypeName};
use crate::values::{ExceptionClass, Result, Span, Type};

/// What beginners write, and what Java wants.
const SLIPS: [(&str, &str); 6] = [
    ("string", "String"),
    ("scanner", "Scanner"),
    ("Int", "int"),
    ("integer", "int"),
    ("Char", "char"),
    ("bool", "boolean"),
];

impl Declarations<'_> {
    /// The type of a field or a parameter, which cannot be `var`.
    pub(super) fn declared_type(&self, declaration: &Declaration, user: ClassId) -> Result<Type> {
        match &declaration.ty {
            Some(name) => self.resolve(name, user),
            None => declaration.span.error("`var` is only for local variables"),
        }
    }

    /// The type that a method returns, which may be `void`.
    pub(super) fn result_type(&self, name: &TypeName, user: ClassId) -> Result<Type> {
        if let TypeKind::Known(ty) = name.kind { Ok(ty) } else { self.resolve(name, user) }
    }

    /// The class of exception that `name` names.
    pub(crate) fn exception(
        &self,
        name: &TypeName,
        user: ClassId,
    ) -> Result<&'static ExceptionClass> {
        match self.resolve(name, user)? {
            Type::Exception(class) => Ok(class),
            ty => name.span.error(format!("`{ty}` is no exception")),
        }
    }

    /// The type of values that `name` names in the class `user`.
    pub(crate) fn resolve(&self, name: &TypeName, user: ClassId) -> Result<Type> {
        let span = name.span;
        match &name.kind {
            TypeKind::Known(Type::Void) => span.error("only a method's result can be `void`"),
            TypeKind::Known(ty) => Ok(*ty),
            TypeKind::Array(element) => Ok(self.resolve(element, user)?.array()),
            TypeKind::Class(path) => match self.class_type(path, user, span)? {
                list if list.element().is_some() => span.unsupported(format!(
                    "`{path}` without the type of its elements, as in `{path}<String>`"
                )),
                ty => Ok(ty),
            },
            TypeKind::Generic { class, arguments } => {
                let list = self.class_type(class, user, span)?;
                let ([element], Some(_)) = (&arguments[..], list.element()) else {
                    let message = "only a list has `<>`, with the one type of its elements in them";
                    return span.error(message);
                };
                match self.resolve(element, user)? {
                    primitive if primitive.is_primitive() => element.span.error(format!(
                        "a list cannot hold `{primitive}`; write `{}`",
                        primitive.boxed()
                    )),
                    element => Ok(list.with_element(element)),
                }
            }
        }
    }

    /// The type of the class at `path`. For a list, it holds [`Type::Element`].
    pub(crate) fn class_type(&self, path: &str, user: ClassId, span: Span) -> Result<Type> {
        if let Some(class) = self.own_class(path, user) {
            return Ok(Type::Class(self.classes[class].name));
        } else if let Some(ty) = self.imports.class(path, span)?.and_then(|class| class.ty) {
            return Ok(ty);
        }
        match SLIPS.iter().find(|(slip, _)| *slip == path) {
            Some((_, meant)) => span.error(format!("Java writes `{meant}`, not `{path}`")),
            None => span.unsupported(format!(
                "the class `{path}`, which is neither in this file nor in the library that is traced"
            )),
        }
    }

    /// The program's own class that `path` names in the class `user`.
    pub(crate) fn own_class(&self, path: &str, user: ClassId) -> Option<ClassId> {
        let (outer_path, name) =
            path.rsplit_once('.').map_or((None, path), |(outer, name)| (Some(outer), name));
        let class = *self.class_named.get(name)?;
        let syntax = self.classes[class].syntax;
        let is_visible = match (syntax.outer, outer_path) {
            (None, path) => path.is_none(),
            (Some(outer), None) => self.outwards(user).any(|class| class == outer),
            (Some(outer), Some(path)) => self.own_class(path, user) == Some(outer),
        };
        if is_visible && self.is_accessible(syntax.modifiers, class, user) {
            Some(class)
        } else {
            None
        }
    }
}
