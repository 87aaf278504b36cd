//! Choosing the method that a call means, and making its arguments fit.

use super::Lowerer;
use crate::check::conversions::{check_printable, convert, is_inferred_list};
use crate::check::overloads::{Callee, Candidate, Choice, Fit, choose};
use crate::check::special_methods::is_of_every_object;
use crate::library::{CONSTRUCTOR, Format, LibraryMethod, Requirement, methods_of};
use crate::program::{ClassId, Expression, ExpressionKind as Kind, Role};
use crate::syntax::tree as syntax;
use crate::values::{Result, Span, Type, try_map};

/// A call as it is written, with its arguments checked.
pub(super) struct WrittenCall<'a> {
    /// The class or type that the method is looked for in, for messages. It is empty for bare code.
    owner: String,
    name: &'a str,
    pub(super) arguments: Vec<Expression>,
    span: Span,
}

/// A call whose method has been chosen, and whose arguments have the types of its parameters.
pub(super) struct Resolved {
    pub(super) callee: Callee,
    pub(super) arguments: Vec<Expression>,
    result: Type,
    pub(super) span: Span,
}

impl Lowerer<'_> {
    /// Whether `callee` is called on an object.
    pub(super) fn needs_object(&self, callee: Callee) -> bool {
        match callee {
            Callee::Own(id) => self.declarations.methods[id].role == Role::Instance,
            Callee::Library(method) => !method.is_static,
        }
    }

    /// Checks the arguments of a call.
    pub(super) fn written_call<'n>(
        &mut self,
        owner: &str,
        name: &'n str,
        arguments: &[syntax::Expression],
        span: Span,
    ) -> Result<WrittenCall<'n>> {
        let arguments = try_map(arguments, |argument| self.value(argument))?;
        Ok(WrittenCall { owner: owner.to_owned(), name, arguments, span })
    }

    /// Resolves a call to a method of `class`, or to one of `Object`'s that it does not replace.
    pub(super) fn resolve_own_call(
        &mut self,
        class: ClassId,
        name: &str,
        arguments: &[syntax::Expression],
        span: Span,
    ) -> Result<Resolved> {
        let declarations = self.declarations;
        let call = self.written_call(declarations.classes[class].name, name, arguments, span)?;
        let named = declarations.methods_named(class, name);
        let mut candidates = Vec::new();
        for &id in named {
            let method = &declarations.methods[id];
            if declarations.is_accessible(method.modifiers, class, self.class) {
                candidates.push(Candidate::own(id, method));
            }
        }
        if !declarations.classes[class].is_implicit {
            let mut inherited = call.library_candidates(methods_of(Type::Object), None);
            inherited.retain(|inherited| {
                candidates.iter().all(|own| own.parameters != inherited.parameters)
            });
            candidates.extend(inherited);
        }
        match (&candidates[..], named) {
            ([], []) if is_of_every_object(name) => {
                span.unsupported(format!("`{name}`, which every object has"))
            }
            ([], []) => span.error(format!("`{}` has no method named `{name}`", call.owner)),
            ([], _) => span.error(format!("`{}` is private", call.describe(&call.types()))),
            _ => self.resolve_call(candidates, call),
        }
    }

    /// Chooses among the `candidates`, and makes the arguments fit.
    pub(super) fn resolve_call(
        &mut self,
        candidates: Vec<Candidate>,
        call: WrittenCall<'_>,
    ) -> Result<Resolved> {
        let types = call.types();
        let span = call.span;
        self.spend(candidates.len().pow(2) * types.len(), span)?;
        let is_own = candidates.iter().any(|candidate| matches!(candidate.callee, Callee::Own(_)));
        let others: Vec<String> = candidates
            .iter()
            .map(|candidate| format!("`{}`", call.describe(&candidate.parameters)))
            .collect();
        let (chosen, fit) = match choose(candidates, &types) {
            Choice::One(chosen, fit) => (chosen, fit),
            Choice::Ambiguous => {
                return span
                    .error(format!("`{}` could mean more than one method", call.describe(&types)));
            }
            Choice::Nothing => return call.fail_to_match(&others, is_own),
        };
        match chosen.callee {
            Callee::Own(id) => {
                self.may_throw(self.declarations.methods[id].throws.iter().copied(), span)
            }
            Callee::Library(method) => {
                self.may_throw(method.throws, span);
                self.check_requirement(method.requirement, &chosen, fit, &call)?;
            }
        }
        let arguments = fit_arguments(call.arguments, &chosen, fit, span)?;
        Ok(Resolved { callee: chosen.callee, arguments, result: chosen.result, span })
    }

    /// Fails unless the arguments of a library `call` meet its method's `requirement`.
    fn check_requirement(
        &mut self,
        requirement: Option<Requirement>,
        chosen: &Candidate,
        fit: Fit,
        call: &WrittenCall<'_>,
    ) -> Result<()> {
        match requirement {
            None => Ok(()),
            Some(Requirement::Ordered) => match chosen.element {
                ty if ty.is_plain() && ty != Type::Boolean => Ok(()),
                ty => call.span.unsupported(format!(
                    "putting `{ty}` in order, which only numbers and text can be"
                )),
            },
            Some(Requirement::Printable) => call.arguments.iter().try_for_each(check_printable),
            Some(Requirement::Format) => {
                if fit == Fit::Gathering {
                    call.arguments.iter().try_for_each(check_printable)?;
                }
                // In `formatted`, the format is the receiver, which is not checked until it runs.
                if !self.needs_object(chosen.callee)
                    && let Some(format) = call.arguments.first()
                    && let Some(text) = format.constant()
                {
                    self.spend(16 * text.weight(), format.span)?;
                    Format::parse(text.units()?).map_err(|error| error.at(format.span))?;
                }
                Ok(())
            }
        }
    }
}

impl WrittenCall<'_> {
    fn types(&self) -> Vec<Type> {
        self.arguments.iter().map(|argument| argument.ty).collect()
    }

    /// Fails because none of the `others` of its name takes its arguments. For a library method this
    /// is only "not supported", since Java may have an overload that we lack.
    fn fail_to_match<T>(&self, others: &[String], are_own: bool) -> Result<T> {
        let call = self.describe(&self.types());
        let others = others.join(" and ");
        if others.is_empty() {
            self.span.unsupported(format!("`{call}`, which Java lacks or is not traced"))
        } else if are_own && !self.arguments.iter().any(is_inferred_list) {
            self.span.error(format!("there is no `{call}`, only {others}"))
        } else {
            self.span.unsupported(format!("`{call}`; check its arguments against {others}"))
        }
    }

    /// The call as it would be with arguments of these `types`, such as `Math.abs(String)`.
    fn describe(&self, types: &[Type]) -> String {
        let types = types.iter().map(Type::to_string).collect::<Vec<_>>().join(", ");
        match (self.owner.as_str(), self.name) {
            (owner, CONSTRUCTOR) => format!("new {owner}({types})"),
            ("", name) => format!("{name}({types})"),
            (owner, name) => format!("{owner}.{name}({types})"),
        }
    }

    /// Those of `methods` that have its name. The type of `element` may be known from the receiver.
    pub(super) fn library_candidates(
        &self,
        methods: impl IntoIterator<Item = &'static LibraryMethod>,
        element: Option<Type>,
    ) -> Vec<Candidate> {
        let types = self.types();
        let named = methods.into_iter().filter(|method| method.name == self.name);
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
    let mut fitted = Vec::with_capacity(arguments.len());
    for (index, argument) in arguments.into_iter().enumerate() {
        let Some(ty) = chosen.parameter(index, fit) else { break };
        fitted.push(convert(argument, ty)?);
    }
    if let (Fit::Gathering, Some((&ty, others))) = (fit, chosen.parameters.split_last()) {
        let gathered = fitted.split_off(others.len());
        fitted.push(Expression { kind: Kind::ArrayOf(gathered), ty, span });
    }
    Ok(fitted)
}
