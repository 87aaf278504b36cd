//! A listener's view of a running program.

use crate::run::stack::{Address, Stack, Variable};
use crate::values::Heap;

/// The variables and the heap of a running program, to be read.
pub struct Memory<'a> {
    pub(crate) stack: &'a Stack<'a>,
    /// The arrays, lists and objects.
    pub heap: &'a Heap,
}

impl<'a> Memory<'a> {
    /// The variable at `address`, if it has a value.
    pub fn variable(&self, address: Address) -> Option<Variable<'a>> {
        self.stack.variable(address)
    }

    /// The variables that have values, each after any that it hides: those of the callers, then the
    /// static fields, then those of the present call. Of a recursive method, only its latest call counts.
    pub fn variables(&self) -> impl Iterator<Item = Variable<'a>> {
        self.stack.variables()
    }
}
