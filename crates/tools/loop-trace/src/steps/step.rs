//! One step that is worth a row, before any of it has become text.
#![expect(missing_docs, reason = "the other fields are named as the table's columns are")]

use std::fmt;
use std::rc::Rc;

use java_values::{Heap, Snapshot, Value};

/// One step that is worth a row.
pub struct Step<'a> {
    pub line: usize,
    /// The call that it is part of, unless it is part of `main`.
    pub call: Option<Rc<Call>>,
    /// In order of column.
    pub cells: Vec<Cell<'a>>,
    pub condition: Option<Condition>,
    pub returns: Option<&'a Value>,
    pub output: String,
    /// Where the values' arrays and objects are.
    pub heap: &'a Heap,
}

/// A variable at the end of a step.
pub struct Cell<'a> {
    pub column: usize,
    pub name: &'a str,
    pub value: &'a Value,
    pub change: Change,
}

/// What a step did to a variable.
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    None,
    /// It was assigned, or something that it holds was changed.
    Direct,
    /// Something that it holds was changed, and it is `this` or a caller's.
    Indirect,
    /// It came to have a value that the code does not spell out.
    Supplied,
}

/// A test, and its result. It prints as `n > 1 is true`.
pub struct Condition {
    pub text: Rc<str>,
    pub value: Snapshot,
}

/// A call as it was made. It prints as `fact(2)` or `new Point(1, 2)`.
pub struct Call {
    pub name: String,
    pub is_constructor: bool,
    pub arguments: Vec<Argument>,
}

/// One argument of a call.
pub struct Argument {
    pub parameter: Rc<str>,
    /// `None` if it is long, or a tool. The parameter's name then stands for it.
    pub value: Option<Snapshot>,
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
