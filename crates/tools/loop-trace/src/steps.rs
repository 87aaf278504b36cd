//! Runs a program, and picks out the steps that are worth a row of a tracing table.
//!
//! A [`Step`] says which variables changed, what was printed, and which call it is in. Its values
//! are not yet text, so that both a table and a key for marking can be made from it.

mod column;
mod recorder;
mod step;

pub(crate) use column::{Column, Columns};
pub(crate) use recorder::{Detail, record, screen};
pub(crate) use step::{Argument, Call, Change, Condition, Step};
