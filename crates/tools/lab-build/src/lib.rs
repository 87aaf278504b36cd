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
mod probe;
mod project;
mod python;
mod recipe;
mod rust;
mod sources;
mod submission;
mod tools;
mod warm_javac;

pub use console::tells_of_the_console;
pub use driver::build_with_driver;
pub use error::BuildError;
pub use recipe::{Harness, Recipe};
pub use sources::{
    KEPT_FOR_CHECKS, Language, NO_MAIN, files_in, is_source, tells_of_a_choice, write,
};
pub use submission::{Built, build, command};
pub use warm_javac::WarmJavac;

pub use crate::sources::Source;
