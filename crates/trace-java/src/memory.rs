//! The variables and the heap of a running program.

use std::rc::Rc;

use java_check::program;
use java_values::{Error, Heap, Result, Value};

/// The variables and the heap of a running program.
#[derive(Default)]
pub struct Memory {
    /// Main's variables, by slot. One that has no value yet is `None`.
    frame: Vec<Option<(Rc<str>, Value)>>,
    /// The arrays.
    pub heap: Heap,
}

/// A variable that has a value.
#[derive(Clone, Copy)]
pub struct Variable<'a> {
    /// Its place among the variables in scope.
    pub slot: usize,
    /// Its name.
    pub name: &'a str,
    /// Its value.
    pub value: &'a Value,
}

impl Memory {
    /// The variable in `slot`, if it has a value.
    pub fn variable(&self, slot: usize) -> Option<Variable<'_>> {
        let (name, value) = self.frame.get(slot)?.as_ref()?;
        Some(Variable { slot, name, value })
    }

    /// The variables in scope, oldest first.
    pub fn variables(&self) -> impl Iterator<Item = Variable<'_>> {
        (0..self.frame.len()).filter_map(|slot| self.variable(slot))
    }

    pub(crate) fn load(&self, slot: usize) -> Result<Variable<'_>> {
        self.variable(slot).ok_or_else(|| Error::internal("a variable has no value"))
    }

    pub(crate) fn store(&mut self, variable: &program::Variable, value: Value) {
        self.frame.resize(self.frame.len().max(variable.slot + 1), None);
        self.frame[variable.slot] = Some((Rc::clone(&variable.name), value));
    }

    pub(crate) fn leave_scope(&mut self, slots: usize) {
        self.frame.truncate(slots);
    }
}
