//! The local variables that are in scope.

use crate::program::Local;
use crate::values::{ExceptionClass, Limit, Result, Span, Type, Value};

/// The variables in scope, oldest first. Each one's index is its slot.
#[derive(Default)]
pub(super) struct Scope {
    bindings: Vec<Binding>,
    /// How many of the oldest are hidden, as a constructor's parameters are from a field's value.
    pub(super) hidden: usize,
    /// How many of the oldest may be declared again, as the `args` given to bare statements may.
    pub(super) replaceable: usize,
    /// The most slots that have been in use together.
    pub(super) most_slots: usize,
}

pub(super) struct Binding {
    pub(super) variable: Local,
    /// Whether it is final and was given a value where it was declared.
    pub(super) is_sealed: bool,
    pub(super) is_mentioned: bool,
    pub(super) constant: Option<Value>,
    /// For the variable of a `catch`, the checked exceptions that it can hold.
    pub(super) caught: Option<Vec<&'static ExceptionClass>>,
    /// Whether a name in the code can mean it.
    is_named: bool,
}

impl Scope {
    /// Adds a variable, unless there is one of that name.
    pub(super) fn declare(
        &mut self,
        name: &str,
        ty: Type,
        is_final: bool,
        span: Span,
    ) -> Result<Local> {
        if self.find(name).is_some_and(|binding| binding.variable.slot >= self.replaceable) {
            return span.error(format!("there is already a variable named `{name}`"));
        }
        let variable = self.reserve(name, ty, is_final, span)?;
        self.binding(&variable).is_named = true;
        Ok(variable)
    }

    /// Adds a variable that no name in the code means.
    pub(super) fn reserve(
        &mut self,
        name: &str,
        ty: Type,
        is_final: bool,
        span: Span,
    ) -> Result<Local> {
        let variable = Local { slot: self.slots(), name: name.into(), ty, is_final };
        self.bindings.push(Binding {
            variable: variable.clone(),
            is_sealed: false,
            is_mentioned: false,
            constant: None,
            caught: None,
            is_named: false,
        });
        self.most_slots = self.most_slots.max(self.slots());
        span.check(Limit::Variables, self.slots() - self.replaceable)?;
        Ok(variable)
    }

    /// The variable that `name` means.
    pub(super) fn find(&self, name: &str) -> Option<&Binding> {
        self.bindings[self.hidden..]
            .iter()
            .rfind(|binding| binding.is_named && *binding.variable.name == *name)
    }

    pub(super) fn binding(&mut self, variable: &Local) -> &mut Binding {
        &mut self.bindings[variable.slot]
    }

    /// How many slots are in use.
    pub(super) fn slots(&self) -> usize {
        self.bindings.len()
    }

    /// Ends the scope of the variables from `first_slot` up.
    pub(super) fn leave(&mut self, first_slot: usize) {
        self.bindings.truncate(first_slot);
    }
}
