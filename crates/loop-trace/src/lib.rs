#![doc = include_str!("../README.md")]

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod column;
mod error;
mod mark;
mod options;
mod recorder;
mod step;
mod table;

pub use error::TraceError;
pub use mark::{Marking, mark};
pub use options::Options;
pub use table::{Row, Table, trace};
