//! The classes of Java's library that a traced program may use. Each has a table of its methods,
//! with a signature for the checker and a body for the interpreter.

mod arrays;
mod big_integers;
mod builder;
mod characters;
mod classes;
mod equality;
mod format;
mod generator;
mod host;
mod input;
mod lists;
mod math;
mod method;
mod numbers;
mod objects;
mod random;
mod regex;
mod scanner;
mod search;
mod sorting;
mod strings;
mod system;
mod white_space;

pub(crate) use classes::{LibraryClass, PACKAGES, classes, methods_of};
pub(crate) use format::Format;
pub(crate) use host::{Host, World};
pub(crate) use method::{CONSTRUCTOR, LibraryMethod, Requirement};
pub(crate) use objects::TO_TEXT;
pub(crate) use scanner::KEYBOARD_SCANNER;
