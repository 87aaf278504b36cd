#![doc = include_str!("../README.md")]

mod build;
mod checks;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod conversation;
mod error;
mod judge;
mod lab;
mod process;
mod report;
mod text;

pub use error::CheckError;
pub use judge::{Options, Submission, check};
pub use lab::Lab;
pub use report::{Check, Report, Status};
