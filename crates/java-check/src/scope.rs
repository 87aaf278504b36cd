use crate::program::Variable;
use java_values::Limit;
use java_values::{Result, Span};
use java_values::{Type, Value};

/// The variables in scope, oldest first. Each one's index is its slot.
#[derive(Default)]
pub(super) struct Scope {
    bindings: Vec<Binding>,
    /// This many are fields, whose names a local variable may take over.
    fields: usize,
    most_slots: usize,
}

pub(super) struct Binding {
    pub(super) variable: Variable,
    pub(super) ty: Type,
    /// Whether it is final and was given a value where it was declared.
    pub(super) is_sealed: bool,
    pub(super) constant: Option<Value>,
}

impl Scope {
    pub(super) fn declare(
        &mut self,
        name: &str,
        ty: Type,
        is_final: bool,
        span: Span,
    ) -> Result<Variable> {
        if self.find(name).is_some_and(|binding| binding.variable.slot >= self.fields) {
            return span.error(format!("there is already a variable named `{name}`"));
        }
        let variable = Variable { slot: self.slots(), name: name.into(), is_final };
        self.bindings.push(Binding {
            variable: variable.clone(),
            ty,
            is_sealed: false,
            constant: None,
        });
        self.most_slots = self.most_slots.max(self.slots());
        Limit::Variables
            .check(self.slots())
            .map_err(|error| java_values::Error::from(error).at(span))?;
        Ok(variable)
    }

    pub(super) fn find(&self, name: &str) -> Option<&Binding> {
        self.bindings.iter().rfind(|binding| *binding.variable.name == *name)
    }

    pub(super) fn binding(&mut self, variable: &Variable) -> &mut Binding {
        &mut self.bindings[variable.slot]
    }

    pub(super) fn slots(&self) -> usize {
        self.bindings.len()
    }

    pub(super) fn most_slots(&self) -> usize {
        self.most_slots
    }

    pub(super) fn end_fields(&mut self) {
        self.fields = self.slots();
    }

    pub(super) fn leave(&mut self, slots: usize) {
        self.bindings.truncate(slots);
    }
}
