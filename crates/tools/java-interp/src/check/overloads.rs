//! Chooses among methods of one name, by section 15.12.2 of the Java Language Specification.

use crate::check::declarations::MethodInfo;
use crate::library::LibraryMethod;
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
    Library(&'static LibraryMethod),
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
        Self {
            callee: Callee::Own(id),
            parameters: method.parameters.clone(),
            result: method.result,
            element: Type::Null,
            is_variadic: method.is_variadic(),
        }
    }

    /// A library method, whose type of element is given or else follows from the `arguments`.
    pub(crate) fn library(
        method: &'static LibraryMethod,
        element: Option<Type>,
        arguments: &[Type],
    ) -> Self {
        let element = element.unwrap_or_else(|| infer_element(method, arguments));
        let parameters = method.parameters.iter().map(|&ty| fill_in(ty, element)).collect();
        Self {
            callee: Callee::Library(method),
            parameters,
            result: fill_in(method.result, element),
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
    let mut best = Vec::new();
    for (index, candidate) in candidates.iter().enumerate() {
        if candidates.iter().all(|other| candidate.is_as_specific_as(other, fit)) {
            best.push(index);
        }
    }
    let [index] = best[..] else { return Choice::Ambiguous };
    Choice::One(candidates.swap_remove(index), fit)
}

/// Puts `element` in place of [`Type::Element`] in a type from a library method's signature.
fn fill_in(ty: Type, element: Type) -> Type {
    match ty {
        Type::Element => element,
        _ if ty.element() == Some(Type::Element) => ty.with_element(element),
        _ => ty,
    }
}

/// The type of element for a static method or a constructor, taken from its `arguments`.
fn infer_element(method: &LibraryMethod, arguments: &[Type]) -> Type {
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
