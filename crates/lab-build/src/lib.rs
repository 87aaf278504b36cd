#![doc = include_str!("../README.md")]

mod c;
mod cargo;
mod choice;
mod contents;
mod error;
mod executable;
mod java;
mod javascript;
mod language;
mod listing;
mod messages;
mod probe;
mod project;
mod python;
mod rust;
mod source;
mod submission;
mod tools;

pub use error::BuildError;
pub use language::Language;
pub use submission::{Built, build, command};
