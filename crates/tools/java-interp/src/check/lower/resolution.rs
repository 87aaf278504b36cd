//! Choosing the method that a call means, and making its arguments fit.

use super::Lowerer;
use crate::check::conversions::{check_printable, convert, is_inferred_list};
use crate::check::overloads::{Callee, Candidate, Choice, Fit, choose};
use crate::check::special_methods::is_of_every_object;
use crate::library::{Demand, Format, methods_of};
use crate::program::{ClassId, Expression, ExpressionKind as Kind, MethodId, Role};
use crate::syntax::tree as syntax;
use crate::values::{Result, Span, Type, try_map};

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
    ) -> Result<Call<'n>> {
        let arguments = try_map(arguments, |argument| self.value(argument))?;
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
            ([], []) if is_of_every_object(call.name) => {
                call.span.unsupported(format!("`{}`, which every object has", call.name))
            }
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

    /// Fails because none of the `others` of its name takes its arguments. Of the library, only a part is known.
    fn fail_to_match<T>(&self, others: &[String], are_own: bool) -> Result<T> {
        let (call, others) = (self.describe(&self.types()), others.join(" and "));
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
            (owner, crate::library::CONSTRUCTOR) => format!("new {owner}({types})"),
            ("", name) => format!("{name}({types})"),
            (owner, name) => format!("{owner}.{name}({types})"),
        }
    }

    /// Those of `methods` that have its name. The type of `element` may be known from the receiver.
    pub(super) fn library_candidates(
        &self,
        methods: impl IntoIterator<Item = &'static crate::library::Method>,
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
