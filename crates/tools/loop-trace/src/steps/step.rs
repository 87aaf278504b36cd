//! One step that is worth a row, before any of it has become text.

use std::fmt;
use std::rc::Rc;

use java_interp::{Heap, Snapshot, Value};

/// One step that is worth a row.
pub(crate) struct Step<'a> {
    pub(crate) line: usize,
    /// The call that it is part of, unless it is part of `main`.
    pub(crate) call: Option<Rc<Call>>,
    /// In order of column.
    pub(crate) cells: Vec<Cell<'a>>,
    pub(crate) condition: Option<Condition>,
    pub(crate) returns: Option<&'a Value>,
    pub(crate) output: String,
    /// Where the values' arrays and objects are.
    pub(crate) heap: &'a Heap,
}

/// A variable at the end of a step.
pub(crate) struct Cell<'a> {
    pub(crate) column: usize,
    pub(crate) name: &'a str,
    pub(crate) value: &'a Value,
    pub(crate) change: Change,
}

/// What a step did to a variable.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Change {
    None,
    /// It was assigned, or something that it holds was changed.
    Direct,
    /// Something that it holds was changed, and it is `this` or a caller's.
    Indirect,
    /// It came to have a value that the code does not spell out.
    Supplied,
}

/// A test, and its result. It prints as `n > 1 is true`.
pub(crate) struct Condition {
    pub(crate) text: Rc<str>,
    pub(crate) value: Snapshot,
}

/// A call as it was made. It prints as `fact(2)` or `new Point(1, 2)`.
pub(crate) struct Call {
    pub(crate) name: String,
    pub(crate) is_constructor: bool,
    pub(crate) arguments: Vec<Argument>,
}

/// One argument of a call.
pub(crate) struct Argument {
    pub(crate) parameter: Rc<str>,
    /// `None` if it is long, or a tool. The parameter's name then stands for it.
    pub(crate) value: Option<Snapshot>,
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is {}", self.text, self.value)
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}(", if self.is_constructor { "new " } else { "" }, self.name)?;
        for (index, argument) in self.arguments.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { ", " })?;
            match &argument.value {
                Some(value) => value.fmt(f)?,
                None => f.write_str(&argument.parameter)?,
            }
        }
        f.write_str(")")
    }
}
