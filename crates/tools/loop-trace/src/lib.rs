#![doc = include_str!("../README.md")]

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod error;
mod marking;
mod options;
mod sheet;
mod steps;
mod table;

pub use error::TraceError;
pub use marking::{Marking, mark};
pub use options::Options;
pub use table::{Row, Table, trace};
