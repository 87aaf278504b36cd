//! Which of several methods of one name a call means, by section 15.12.2 of the Java Language Specification.

use crate::check::declarations::MethodInfo;
use crate::program::MethodId;
use crate::values::Type;

/// A method that a call might mean.
pub(crate) struct Candidate {
    pub(crate) callee: Callee,
    pub(crate) parameters: Vec<Type>,
    pub(crate) result: Type,
    /// What stands for [`Type::Element`] in a library method's signature.
    pub(crate) element: Type,
    is_variadic: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Callee {
    Own(MethodId),
    Library(&'static crate::library::Method),
}

/// How arguments may be made to fit parameters. Each way is tried only if those before it fail.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fit {
    Widening,
    Boxing,
    /// The last arguments go into an array.
    Gathering,
}

pub(crate) enum Choice {
    One(Candidate, Fit),
    Nothing,
    Ambiguous,
}

impl Candidate {
    pub(crate) fn own(id: MethodId, method: &MethodInfo<'_>) -> Self {
        let (parameters, is_variadic) = (method.parameters.clone(), method.is_variadic());
        Self {
            callee: Callee::Own(id),
            parameters,
            result: method.result,
            element: Type::Null,
            is_variadic,
        }
    }

    /// A library method, whose type of element is given or else follows from the `arguments`.
    pub(crate) fn library(
        method: &'static crate::library::Method,
        element: Option<Type>,
        arguments: &[Type],
    ) -> Self {
        let element = element.unwrap_or_else(|| infer_element(method, arguments));
        let fill_in = |ty: Type| match ty {
            Type::Element => element,
            _ if ty.element() == Some(Type::Element) => ty.with_element(element),
            _ => ty,
        };
        let parameters = method.parameters.iter().copied().map(fill_in).collect();
        Self {
            callee: Callee::Library(method),
            parameters,
            result: fill_in(method.result),
            element,
            is_variadic: method.is_variadic,
        }
    }

    /// The type that the argument at `index` must become.
    pub(crate) fn parameter(&self, index: usize, fit: Fit) -> Option<Type> {
        match self.parameters.split_last() {
            Some((last, others)) if fit == Fit::Gathering && index >= others.len() => {
                last.element()
            }
            _ => self.parameters.get(index).copied(),
        }
    }

    fn takes(&self, arguments: &[Type], fit: Fit) -> bool {
        let has_room = match fit {
            Fit::Widening | Fit::Boxing => arguments.len() == self.parameters.len(),
            Fit::Gathering => self.is_variadic && arguments.len() + 1 >= self.parameters.len(),
        };
        let fits = if fit == Fit::Widening { Type::widens_to } else { Type::converts_to };
        has_room
            && arguments.iter().enumerate().all(|(index, &ty)| {
                self.parameter(index, fit).is_some_and(|parameter| fits(ty, parameter))
            })
    }

    /// Whether `other` takes all that this does.
    fn is_as_specific_as(&self, other: &Self, fit: Fit) -> bool {
        (0..self.parameters.len().max(other.parameters.len())).all(|index| {
            self.parameter(index, fit)
                .zip(other.parameter(index, fit))
                .is_some_and(|(ours, theirs)| ours.widens_to(theirs))
        })
    }
}

/// The most specific of the `candidates` that take these `arguments`.
pub(crate) fn choose(mut candidates: Vec<Candidate>, arguments: &[Type]) -> Choice {
    let mut fits = [Fit::Widening, Fit::Boxing, Fit::Gathering].into_iter();
    let Some(fit) =
        fits.find(|&fit| candidates.iter().any(|candidate| candidate.takes(arguments, fit)))
    else {
        return Choice::Nothing;
    };
    candidates.retain(|candidate| candidate.takes(arguments, fit));
    let is_best = |&index: &usize| {
        candidates.iter().all(|other| candidates[index].is_as_specific_as(other, fit))
    };
    match (0..candidates.len()).filter(is_best).collect::<Vec<_>>()[..] {
        [best] => Choice::One(candidates.swap_remove(best), fit),
        _ => Choice::Ambiguous,
    }
}

/// What the array or list holds that a static method or a constructor is given first.
fn infer_element(method: &crate::library::Method, arguments: &[Type]) -> Type {
    match arguments {
        [Type::Array(element)] if element.is_reference() => **element,
        [_, ..] if method.is_variadic => {
            let common = arguments.iter().map(|ty| ty.boxed()).fold(Type::Null, Type::common);
            common.settled()
        }
        [first, ..] => first.element().unwrap_or(Type::Null),
        [] => Type::Null,
    }
}
