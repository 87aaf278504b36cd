//! Listens to a running program, and picks out the steps that are worth a row of
//! a tracing table: which variables each changed, what it printed, and which call it is in. Their values are not yet text.

mod column;
mod recorder;
mod screen;
mod step;

pub(crate) use column::{Column, Columns};
pub(crate) use java_interp::Settings;
pub(crate) use recorder::{Repeat, Request, record};
pub(crate) use screen::screen;
pub(crate) use step::{Argument, Call, Change, Condition, Step};
