#![doc = include_str!("../README.md")]

mod facts;
mod flow;
mod tree;

pub use flow::{Ending, check_paths};
pub use tree::*;
