//! `new`, and arrays in braces.

use super::Lowerer;
use super::names::Owner;
use crate::check::declarations::ClassInfo;
use crate::check::overloads::Callee;
use crate::library::{CONSTRUCTOR, KEYBOARD_SCANNER, methods_of};
use crate::program::{ClassId, Expression, ExpressionKind as Kind, MethodId};
use crate::syntax::tree::{self as syntax, ExpressionKind as Syntax, TypeKind, TypeName};
use crate::values::{Error, ExceptionClass, Result, Span, Tool, Type, try_map};

impl Lowerer<'_> {
    /// `new class(arguments)`.
    pub(super) fn new_object(
        &mut self,
        class: &TypeName,
        arguments: &[syntax::Expression],
        span: Span,
    ) -> Result<Expression> {
        let ty = self.created_type(class)?;
        let kind = match (ty, self.declarations.class_of(ty)) {
            (_, Some(class)) => {
                self.check_outer_object(class, span)?;
                let (constructor, arguments) = self.constructor_call(class, arguments, span)?;
                Kind::New { constructor, arguments }
            }
            (Type::Exception(class), _) => self.new_exception(class, arguments, span)?,
            (Type::Tool(Tool::Scanner), _) if self.is_system_in(arguments)? => {
                Kind::Library { method: &KEYBOARD_SCANNER, arguments: Vec::new() }
            }
            _ => {
                let call = self.written_call(&ty.to_string(), CONSTRUCTOR, arguments, span)?;
                let element = ty.element().filter(|&element| element != Type::Null);
                let candidates = call.library_candidates(methods_of(ty), element);
                return Ok(self.resolve_call(candidates, call)?.into_expression());
            }
        };
        Ok(Expression { kind, ty, span })
    }

    /// The type after `new`, where a list may leave out the type of its elements.
    fn created_type(&self, class: &TypeName) -> Result<Type> {
        let path = match &class.kind {
            TypeKind::Class(path) => path,
            TypeKind::Generic { class: path, arguments } if arguments.is_empty() => path,
            _ => return self.resolve(class),
        };
        match self.declarations.class_type(path, self.class, class.span)? {
            Type::List(_) => class.span.error("`List` is an interface; write `new ArrayList<>()`"),
            Type::ArrayList(_) => Ok(Type::ArrayList(&Type::Null)),
            _ => self.resolve(class),
        }
    }

    /// Fails if `class` is an inner class, and there is no outer object for a new one to belong to.
    fn check_outer_object(&self, class: ClassId, span: Span) -> Result<()> {
        let ClassInfo { syntax, name, is_inner, .. } = self.declarations.classes[class];
        if is_inner && !syntax.outer.is_some_and(|outer| self.has_object_of(outer)) {
            return span.error(format!(
                "`{name}` needs to be a `static` class, for static code to make one"
            ));
        }
        Ok(())
    }

    /// The constructor of `class` that takes these `arguments`, and the arguments as it takes them.
    pub(super) fn constructor_call(
        &mut self,
        class: ClassId,
        arguments: &[syntax::Expression],
        span: Span,
    ) -> Result<(MethodId, Vec<Expression>)> {
        let resolved = self.resolve_own_call(class, CONSTRUCTOR, arguments, span)?;
        match resolved.callee {
            Callee::Own(constructor) => Ok((constructor, resolved.arguments)),
            Callee::Library(_) => Err(Error::internal("a class inherited a constructor")),
        }
    }

    fn new_exception(
        &mut self,
        class: &'static ExceptionClass,
        arguments: &[syntax::Expression],
        span: Span,
    ) -> Result<Kind> {
        if arguments.is_empty() {
            return Ok(Kind::NewException { class, message: None });
        } else if let [argument] = arguments {
            let message = self.value(argument)?;
            if message.ty == Type::String {
                return Ok(Kind::NewException { class, message: Some(Box::new(message)) });
            }
        }
        span.unsupported("giving an exception anything but a message")
    }

    fn is_system_in(&mut self, arguments: &[syntax::Expression]) -> Result<bool> {
        let [syntax::Expression { kind: Syntax::Field { owner, name }, .. }] = arguments else {
            return Ok(false);
        };
        Ok(name == "in"
            && owner.path().is_some()
            && matches!(self.owner(owner)?, Owner::Library(class) if class.name == "System"))
    }

    /// `new int[a][b]` and its like, where `ty` is the whole array's.
    pub(super) fn new_array(
        &mut self,
        ty: Type,
        lengths: &[syntax::Expression],
        span: Span,
    ) -> Result<Expression> {
        check_can_be_made(ty, span)?;
        let lengths = try_map(lengths, |length| self.value_as(length, Type::Int))?;
        Ok(Expression { kind: Kind::NewArray { lengths }, ty, span })
    }

    /// An array of type `ty` with these `items`.
    pub(super) fn array_of(
        &mut self,
        ty: Type,
        items: &[syntax::Expression],
        span: Span,
    ) -> Result<Expression> {
        let Type::Array(&element) = ty else {
            return span
                .error(format!("values in braces make an array, but `{ty}` is expected here"));
        };
        check_can_be_made(ty, span)?;
        let items = try_map(items, |item| self.initial_value(item, element))?;
        Ok(Expression { kind: Kind::ArrayOf(items), ty, span })
    }
}

fn check_can_be_made(array: Type, span: Span) -> Result<()> {
    if array.erased() != array {
        return span.error("Java cannot make an array of lists; use a list of lists");
    }
    Ok(())
}
