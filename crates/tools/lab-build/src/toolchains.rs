//! How each language is built, with a module for each.
//!
//! A language's `build` takes the copied files of a submission, and returns the command that runs
//! the program. `cargo` builds Rust that has a `Cargo.toml`. `jdk` and `warm_javac` serve `java`.

pub(crate) mod c;
pub(crate) mod cargo;
pub(crate) mod java;
pub(crate) mod javascript;
pub(crate) mod jdk;
pub(crate) mod python;
pub(crate) mod rust;
pub(crate) mod warm_javac;
