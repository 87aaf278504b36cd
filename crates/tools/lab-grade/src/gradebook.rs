#![doc = include_str!("../README.md")]

mod column;
mod error;
mod file;
mod gradebook;
mod matching;
mod number;
mod person;
mod sheet;
mod sites;

pub use error::GradebookError;
pub use gradebook::{Filled, Gradebook, Replaced, Score};
pub use matching::{Match, Matching, Row};
