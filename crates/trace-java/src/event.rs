//! What a listener is told as a program runs.

use std::collections::HashSet;

use java_values::{Handle, Result, Value};

use crate::memory::{Memory, Variable};

/// Hears everything that a program does, in order. It can look at the memory, but not change it.
pub trait Listener {
    /// Takes note of `event`, which has just happened. An error ends the run.
    fn hear(&mut self, event: Event<'_>, memory: &Memory) -> Result<()>;
}

/// Something that the program has done.
pub enum Event<'a> {
    /// A variable was given a value.
    Assigned(Variable<'a>),
    /// These arrays changed in the step that is about to end.
    Changed(HashSet<Handle>),
    /// This was printed.
    Printed(&'a str),
    /// A step on this line has ended, with the text and value of its condition if it was a test.
    StepEnded(usize, Option<(&'a str, &'a Value)>),
}
