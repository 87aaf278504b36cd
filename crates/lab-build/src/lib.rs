#![doc = include_str!("../README.md")]

mod error;
mod java;
mod native;
mod project;
mod python;
mod sources;
mod submission;

pub use error::BuildError;
pub use project::Built;
pub use sources::Language;
pub use submission::{build, command};
