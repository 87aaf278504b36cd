//! The tree of a Java program that is ready to run: names are slots, conversions
//! are explicit, and constants are folded. It also has the checks that follow the paths through a method.

mod facts;
mod flow;
mod tree;

pub(crate) use flow::{Ending, check_paths};
pub(crate) use tree::*;
