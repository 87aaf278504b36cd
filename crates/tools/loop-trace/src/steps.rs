#![doc = include_str!("../README.md")]

mod column;
mod recorder;
mod screen;
mod step;

pub use column::{Column, Columns};
pub use recorder::{Recording, Repeat, Request, record};
pub use screen::screen;
pub use step::{Argument, Call, Cell, Change, Condition, Step};
pub use trace_java::Settings;
