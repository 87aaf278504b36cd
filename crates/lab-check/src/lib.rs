#![doc = include_str!("../README.md")]

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod error;
mod handouts;
mod judge;
mod lab;
mod options;
mod report;
mod wording;

pub use error::CheckError;
pub use judge::check;
pub use lab::Lab;
pub use options::{Options, Submission};
pub use report::{Check, Report, Status};
