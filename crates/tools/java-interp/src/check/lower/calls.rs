//! Calls of methods, by what stands before the dot.

use super::Lowerer;
use super::names::{Owner, missing_object, unknown_owner};
use super::resolution::Resolved;
use crate::check::conversions::check_printable;
use crate::check::overloads::Callee;
use crate::check::special_methods::is_of_every_object;
use crate::library::{LibraryClass, classes, methods_of};
use crate::program::{Expression, ExpressionKind as Kind};
use crate::syntax::tree as syntax;
use crate::values::{Result, Span, Type};

impl Lowerer<'_> {
    /// `owner.name(arguments)`, or with no owner just `name(arguments)`.
    pub(super) fn call(
        &mut self,
        owner: Option<&syntax::Expression>,
        name: &str,
        arguments: &[syntax::Expression],
        span: Span,
    ) -> Result<Expression> {
        let Some(owner) = owner else { return self.bare_call(name, arguments, span) };
        match self.owner(owner)? {
            Owner::Value(object) => self.call_on(object, name, arguments, span),
            Owner::Own(class) => {
                let resolved = self.resolve_own_call(class, name, arguments, span)?;
                self.without_object(resolved, name)
            }
            Owner::Library(class) => self.library_call(class, name, arguments, span),
            Owner::Unknown(path) => {
                let alike = classes().filter(|class| class.name.eq_ignore_ascii_case(&path));
                check_case(alike, &path, name, span)?;
                unknown_owner(&path, name, span)
            }
        }
    }

    /// A call with nothing before the name: a method of the nearest class that has one so named.
    fn bare_call(
        &mut self,
        name: &str,
        arguments: &[syntax::Expression],
        span: Span,
    ) -> Result<Expression> {
        let declarations = self.declarations;
        let mut classes = declarations.outwards(self.class);
        let Some(class) = classes.find(|&id| !declarations.methods_named(id, name).is_empty())
        else {
            return match declarations.imports.owner_of_static(name) {
                Some(class) => self.library_call(class, name, arguments, span),
                None if is_of_every_object(name) => {
                    self.call_on(self.this(span)?, name, arguments, span)
                }
                None => span.error(format!("there is no method named `{name}` here")),
            };
        };
        let mut resolved = self.resolve_own_call(class, name, arguments, span)?;
        let is_static = match resolved.callee {
            Callee::Own(id) => declarations.methods[id].modifiers.is_static,
            Callee::Library(_) => false,
        };
        if !is_static && let Some(object) = self.implied_object(class, name, span)? {
            resolved.arguments.insert(0, object);
        }
        Ok(resolved.into_expression())
    }

    fn library_call(
        &mut self,
        class: LibraryClass,
        name: &str,
        arguments: &[syntax::Expression],
        span: Span,
    ) -> Result<Expression> {
        check_case([class], class.name, name, span)?;
        let call = self.written_call(class.name, name, arguments, span)?;
        if ["print", "println"].contains(&name) && call.arguments.len() > 1 {
            return span.error(format!("`{name}` takes one value; join several with `+`"));
        }
        let resolved = self.resolve_call(call.library_candidates(class.methods(), None), call)?;
        self.without_object(resolved, name)
    }

    /// `object.name(arguments)`.
    pub(super) fn call_on(
        &mut self,
        object: Expression,
        name: &str,
        arguments: &[syntax::Expression],
        span: Span,
    ) -> Result<Expression> {
        let ty = object.ty.settled();
        match (ty, name) {
            _ if !ty.is_reference() || object.ty == Type::Null => {
                return span.error(format!("`{}` has no methods", object.ty));
            }
            (Type::Array(_), "length") => {
                return span.error("an array's length is `length`, with no brackets");
            }
            (Type::List(_) | Type::ArrayList(_), "length") => {
                return span.error("a list's length is `size()`");
            }
            (_, "toString") => check_printable(&object)?,
            _ => {}
        }
        let mut resolved = match self.declarations.class_of(ty) {
            Some(class) => self.resolve_own_call(class, name, arguments, span)?,
            None => {
                let call = self.written_call(&ty.to_string(), name, arguments, span)?;
                let own = classes().filter(|class| class.ty.map(Type::erased) == Some(ty.erased()));
                check_case(own, "", name, span)?;
                let element = ty.element().unwrap_or(ty);
                self.resolve_call(call.library_candidates(methods_of(ty), Some(element)), call)?
            }
        };
        if self.needs_object(resolved.callee) {
            resolved.arguments.insert(0, object);
            return Ok(resolved.into_expression());
        }
        let call = resolved.into_expression();
        let ty = call.ty;
        let kind = Kind::Ignoring { object: Box::new(object), call: Box::new(call) };
        Ok(Expression { kind, ty, span })
    }

    /// A call with a class before the dot.
    fn without_object(&self, resolved: Resolved, name: &str) -> Result<Expression> {
        if self.needs_object(resolved.callee) {
            return missing_object(name, resolved.span);
        }
        Ok(resolved.into_expression())
    }
}

/// Fails if `owner.name` differs only in case from a method of one of the `classes`.
fn check_case(
    classes: impl IntoIterator<Item = LibraryClass>,
    owner: &str,
    name: &str,
    span: Span,
) -> Result<()> {
    for class in classes {
        let meant_owner = if owner.is_empty() { "" } else { class.name };
        let mut names = class.methods().map(|method| method.name);
        let Some(meant) = names.find(|meant| meant.eq_ignore_ascii_case(name)) else { continue };
        if meant_owner != owner || meant != name {
            return span
                .error(format!("Java writes `{meant_owner}.{meant}`, not `{owner}.{name}`"));
        }
    }
    Ok(())
}
