//! The tree of a program that is ready to run, and the checks on the paths through its methods.

mod facts;
mod flow;
mod tree;

pub(crate) use flow::{Ending, check_paths};
pub use tree::Program;
pub(crate) use tree::*;
