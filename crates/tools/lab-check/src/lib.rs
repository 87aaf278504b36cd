#![doc = include_str!("../README.md")]

mod advice;
mod built_in;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod definition;
mod error;
mod given;
mod judge;
mod lab;
mod luck;
mod options;
mod plan;
mod playing;
mod programs;
mod report;
mod rules;
#[cfg(feature = "cli")]
mod starter;
mod starter_files;
mod wording;

pub use error::CheckError;
pub use judge::check;
pub use lab::Lab;
pub use options::{Options, Submission};
pub use report::{Check, Report, Status};
