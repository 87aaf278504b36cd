//! Calls of methods, the program's own and the library's.

use java_library::{Demand, Format, classes, methods_of};
use java_program::{ClassId, Expression, ExpressionKind as Kind, MethodId, Role};
use java_syntax::tree as syntax;
use java_values::{Result, Span, Type};

use super::Lowerer;
use super::names::{Owner, unknown_owner};
use crate::conversions::{check_printable, convert};
use crate::overloads::{Callee, Candidate, Choice, Fit, choose};

/// A call as it is written, with its arguments checked.
pub(super) struct Call<'a> {
    /// The class or type that the method is looked for in, for messages. It is empty for bare code.
    pub(super) owner: String,
    pub(super) name: &'a str,
    pub(super) arguments: Vec<Expression>,
    pub(super) span: Span,
}

/// A call whose method has been chosen, and whose arguments have the types of its parameters.
pub(super) struct Resolved {
    pub(super) callee: Callee,
    pub(super) arguments: Vec<Expression>,
    result: Type,
    span: Span,
}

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
                let call = self.written_call(
                    self.declarations.classes[class].name,
                    name,
                    arguments,
                    span,
                )?;
                let resolved = self.resolve_call(self.own_candidates(class, &call)?, call)?;
                self.without_object(resolved, name)
            }
            Owner::Library(class) => self.library_call(class, name, arguments, span),
            Owner::Unknown(path) => {
                check_case(
                    classes().filter(|class| class.name.eq_ignore_ascii_case(&path)),
                    &path,
                    name,
                    span,
                )?;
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
        let Some(class) = declarations
            .outwards(self.class)
            .find(|&class| !declarations.methods_named(class, name).is_empty())
        else {
            return match declarations.imports.owner_of_static(name) {
                Some(class) => self.library_call(class, name, arguments, span),
                None => span.error(format!("there is no method named `{name}` here")),
            };
        };
        let call = self.written_call(declarations.classes[class].name, name, arguments, span)?;
        let mut resolved = self.resolve_call(self.own_candidates(class, &call)?, call)?;
        let is_static = matches!(resolved.callee, Callee::Own(id) if declarations.methods[id].modifiers.is_static);
        if !is_static && let Some(object) = self.implied_object(class, name, span)? {
            resolved.arguments.insert(0, object);
        }
        Ok(resolved.into_expression())
    }

    fn library_call(
        &mut self,
        class: java_library::Class,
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
        let call = self.written_call(&ty.to_string(), name, arguments, span)?;
        let candidates = match self.declarations.class_of(ty) {
            Some(class) => self.own_candidates(class, &call)?,
            None => {
                check_case(
                    classes().filter(|class| class.ty.map(Type::erased) == Some(ty.erased())),
                    "",
                    name,
                    span,
                )?;
                call.library_candidates(methods_of(ty), Some(ty.element().unwrap_or(ty)))
            }
        };

        let mut resolved = self.resolve_call(candidates, call)?;
        if self.needs_object(resolved.callee) {
            resolved.arguments.insert(0, object);
            return Ok(resolved.into_expression());
        }
        let call = resolved.into_expression();
        Ok(Expression {
            ty: call.ty,
            kind: Kind::Ignoring { object: Box::new(object), call: Box::new(call) },
            span,
        })
    }

    fn needs_object(&self, callee: Callee) -> bool {
        match callee {
            Callee::Own(id) => self.declarations.methods[id].role == Role::Instance,
            Callee::Library(method) => !method.is_static,
        }
    }

    /// A call with a class before the dot.
    fn without_object(&self, resolved: Resolved, name: &str) -> Result<Expression> {
        if self.needs_object(resolved.callee) {
            return resolved
                .span
                .error(format!("`{name}` is not static, so it needs an object before the dot"));
        }
        Ok(resolved.into_expression())
    }

    pub(super) fn written_call<'n>(
        &mut self,
        owner: &str,
        name: &'n str,
        arguments: &[syntax::Expression],
        span: Span,
    ) -> Result<Call<'n>> {
        let arguments =
            arguments.iter().map(|argument| self.value(argument)).collect::<Result<_>>()?;
        Ok(Call { owner: owner.to_owned(), name, arguments, span })
    }

    /// The methods of `class` that `call` might mean, with those of `Object` that it does not replace.
    pub(super) fn own_candidates(&self, class: ClassId, call: &Call<'_>) -> Result<Vec<Candidate>> {
        let declarations = self.declarations;
        let named = declarations.methods_named(class, call.name);
        let is_accessible = |&&id: &&MethodId| {
            declarations.is_accessible(declarations.methods[id].modifiers, class, self.class)
        };
        let mut candidates: Vec<_> = named
            .iter()
            .filter(is_accessible)
            .map(|&id| Candidate::own(id, &declarations.methods[id]))
            .collect();
        if !declarations.classes[class].is_implicit {
            let mut inherited = call.library_candidates(methods_of(Type::Object), None);
            inherited.retain(|inherited| {
                candidates.iter().all(|own| own.parameters != inherited.parameters)
            });
            candidates.extend(inherited);
        }
        match (&candidates[..], named) {
            ([], []) => {
                call.span.error(format!("`{}` has no method named `{}`", call.owner, call.name))
            }
            ([], _) => call.span.error(format!("`{}` is private", call.describe(&call.types()))),
            _ => Ok(candidates),
        }
    }

    /// Chooses among the `candidates`, and makes the arguments fit.
    pub(super) fn resolve_call(
        &mut self,
        candidates: Vec<Candidate>,
        call: Call<'_>,
    ) -> Result<Resolved> {
        let (types, span) = (call.types(), call.span);
        self.spend(candidates.len().pow(2) * types.len(), span)?;
        let own: Vec<_> = candidates
            .iter()
            .filter(|candidate| matches!(candidate.callee, Callee::Own(_)))
            .collect();
        let own: Vec<String> = own
            .iter()
            .map(|candidate| format!("`{}`", call.describe(&candidate.parameters)))
            .collect();
        let (chosen, fit) = match choose(candidates, &types) {
            Choice::One(chosen, fit) => (chosen, fit),
            Choice::Ambiguous => {
                return span
                    .error(format!("`{}` could mean more than one method", call.describe(&types)));
            }
            Choice::Nothing if own.is_empty() => {
                return span.unsupported(format!("`{}`", call.describe(&types)));
            }
            Choice::Nothing => {
                return span.error(format!(
                    "there is no `{}`, only {}",
                    call.describe(&types),
                    own.join(" and ")
                ));
            }
        };
        match chosen.callee {
            Callee::Own(id) => {
                self.may_throw(self.declarations.methods[id].throws.iter().copied(), span)
            }
            Callee::Library(method) => {
                self.may_throw(method.throws, span);
                self.check_demand(method.demand, &chosen, fit, &call)?;
            }
        }
        let arguments = fit_arguments(call.arguments, &chosen, fit, span)?;
        Ok(Resolved { callee: chosen.callee, arguments, result: chosen.result, span })
    }

    fn check_demand(
        &mut self,
        demand: Option<Demand>,
        chosen: &Candidate,
        fit: Fit,
        call: &Call<'_>,
    ) -> Result<()> {
        match demand {
            None => Ok(()),
            Some(Demand::Ordered)
                if chosen.element.is_plain() && chosen.element != Type::Boolean =>
            {
                Ok(())
            }
            Some(Demand::Ordered) => call.span.unsupported(format!(
                "putting `{}` in order, which only numbers and text can be",
                chosen.element
            )),
            Some(Demand::Printable) => call.arguments.iter().try_for_each(check_printable),
            Some(Demand::Format) => {
                if fit == Fit::Gathering {
                    call.arguments.iter().try_for_each(check_printable)?;
                }
                let format = call.arguments.first().filter(|_| !self.needs_object(chosen.callee));
                let Some((format, text)) = format.zip(format.and_then(Expression::constant)) else {
                    return Ok(());
                };
                self.spend(16 * text.weight(), format.span)?;
                Format::parse(text.units()?).map(drop).map_err(|error| error.at(format.span))
            }
        }
    }
}

impl Call<'_> {
    fn types(&self) -> Vec<Type> {
        self.arguments.iter().map(|argument| argument.ty).collect()
    }

    /// The call as it would be with arguments of these `types`, such as `Math.abs(String)`.
    fn describe(&self, types: &[Type]) -> String {
        let types = types.iter().map(Type::to_string).collect::<Vec<_>>().join(", ");
        match (self.owner.as_str(), self.name) {
            (owner, java_library::CONSTRUCTOR) => format!("new {owner}({types})"),
            ("", name) => format!("{name}({types})"),
            (owner, name) => format!("{owner}.{name}({types})"),
        }
    }

    /// Those of `methods` that have its name. The type of `element` may be known from the receiver.
    pub(super) fn library_candidates(
        &self,
        methods: impl IntoIterator<Item = &'static java_library::Method>,
        element: Option<Type>,
    ) -> Vec<Candidate> {
        let (named, types) =
            (methods.into_iter().filter(|method| method.name == self.name), self.types());
        named.map(|method| Candidate::library(method, element, &types)).collect()
    }
}

impl Resolved {
    pub(super) fn into_expression(self) -> Expression {
        let Self { callee, arguments, result, span } = self;
        let kind = match callee {
            Callee::Own(method) => Kind::Call { method, arguments },
            Callee::Library(method) => Kind::Library { method, arguments },
        };
        Expression { kind, ty: result, span }
    }
}

/// Converts each argument to its parameter's type, and gathers the last ones into an array if need be.
fn fit_arguments(
    arguments: Vec<Expression>,
    chosen: &Candidate,
    fit: Fit,
    span: Span,
) -> Result<Vec<Expression>> {
    let types = (0..).map_while(|index| chosen.parameter(index, fit));
    let mut fitted = arguments
        .into_iter()
        .zip(types)
        .map(|(argument, ty)| convert(argument, ty))
        .collect::<Result<Vec<_>>>()?;
    if let (Fit::Gathering, Some((&ty, others))) = (fit, chosen.parameters.split_last()) {
        let gathered = fitted.split_off(others.len());
        fitted.push(Expression { kind: Kind::ArrayOf(gathered), ty, span });
    }
    Ok(fitted)
}

/// Fails if `owner.name` differs only in case from a method of one of the `classes`.
fn check_case(
    classes: impl IntoIterator<Item = java_library::Class>,
    owner: &str,
    name: &str,
    span: Span,
) -> Result<()> {
    for class in classes {
        let meant_owner = if owner.is_empty() { "" } else { class.name };
        let meant = class.methods().find(|method| method.name.eq_ignore_ascii_case(name));
        if let Some(meant) = meant.filter(|meant| (meant_owner, meant.name) != (owner, name)) {
            return span.error(format!(
                "Java writes `{meant_owner}.{}`, not `{owner}.{name}`",
                meant.name
            ));
        }
    }
    Ok(())
}
