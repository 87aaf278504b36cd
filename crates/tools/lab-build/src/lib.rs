#![doc = include_str!("../README.md")]

mod c;
mod cargo;
mod console;
mod driver;
mod error;
mod executable;
mod harness;
mod java;
mod javascript;
mod jdk;
mod messages;
mod note;
mod probe;
mod project;
mod python;
mod recipe;
mod rejection;
mod rust;
mod sources;
mod submission;
mod tools;
mod warm_javac;

pub use driver::build_with_driver;
pub use error::BuildError;
pub use note::{Audience, Note, NoteKind};
pub use recipe::{Harness, Recipe};
pub use rejection::{Rejection, RejectionKind};
pub use sources::{KEPT_FOR_CHECKS, Language, files_in, is_source, write};
pub use submission::{Built, build, command};
pub use warm_javac::WarmJavac;

pub use crate::sources::Source;
