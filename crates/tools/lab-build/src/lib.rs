#![doc = include_str!("../README.md")]

mod confined;
mod console;
mod driver;
mod error;
mod files;
mod luck;
mod note;
mod probe;
mod project;
mod quick;
mod recipe;
mod rejection;
mod sources;
mod submission;
mod toolchains;
mod tools;
mod version;
mod warnings;

pub use driver::build_with_driver;
pub use error::BuildError;
pub use files::write;
pub use luck::Luck;
pub use note::{Audience, Note, NoteKind};
pub use recipe::{Harness, Recipe};
pub use rejection::{Rejection, RejectionKind};
pub use sources::{KEPT_FOR_CHECKS, Source, copy_instructors_files, files_in, is_spare_copy};
pub use submission::{Built, build, command};
pub use toolchains::warm_javac::WarmJavac;
pub use warnings::Warnings;
