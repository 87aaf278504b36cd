//! What a listener is told as a program runs.

use std::collections::HashSet;
use std::rc::Rc;

use crate::run::stack::{Memory, Variable};
use crate::values::{Handle, Result, Value};

/// Hears everything that a program does, in order. It can look at the memory, but not change it.
///
/// What a step does is told first, and then [`Event::StepEnded`]. A step that makes a call ends
/// twice: before the call and after it. Each [`Event::Entered`] has its [`Event::Left`].
pub trait Listener {
    /// Takes note of `event`, which has just happened. An error ends the run.
    fn hear(&mut self, event: Event<'_>, memory: &Memory<'_>) -> Result<()>;
}

/// Something that the program has done.
pub enum Event<'a> {
    /// A variable was given a value.
    Assigned(Variable<'a>, Origin),
    /// These arrays, lists and objects changed in the step that is about to end.
    Changed(HashSet<Handle>),
    /// This was printed.
    Printed(&'a str),
    /// These lines were typed at the keyboard.
    Typed(&'a str),
    /// A method has started. There is no [`Call`] for `main`, or for the static fields' initializer.
    Entered(Option<Call<'a>>),
    /// The code that was entered last has ended.
    Left,
    /// A step has ended.
    StepEnded {
        /// Its line in the source, from 1.
        line: usize,
        /// What kind of step it was, with its result.
        kind: StepKind<'a>,
    },
}

/// Where a variable's new value comes from.
#[derive(Clone, Copy)]
pub enum Origin {
    /// An assignment or an argument in the code.
    Code,
    /// The code does not spell it out: a static field's zero, a caught exception, or the arguments of `main`.
    Supplied,
}

/// A call of one of the program's own methods.
pub struct Call<'a> {
    /// The method's name, or the class's for a constructor.
    pub name: &'a str,
    /// Whether it is a constructor.
    pub is_constructor: bool,
    /// The parameters, with their values.
    pub parameters: Vec<Variable<'a>>,
}

/// What kind of step has ended, with its result.
#[derive(Clone, Copy)]
pub enum StepKind<'a> {
    /// It is an ordinary step, which may have assigned or printed something.
    Done,
    /// It has come to a call, and will go on after that.
    Calling,
    /// It is the header of a method that was just entered.
    Header,
    /// It tested a condition, or chose among cases.
    Tested {
        /// The condition as it is written.
        text: &'a Rc<str>,
        /// What that was found to be.
        value: &'a Value,
    },
    /// It returns this value.
    Returned(&'a Value),
}
