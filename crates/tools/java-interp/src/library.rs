//! The classes of Java's library that a traced program may use: each method's
//! signature, for the checker, and what it does, for the interpreter.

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

pub(crate) use classes::{Class, PACKAGES, classes, methods_of};
pub(crate) use format::Format;
pub(crate) use host::{Host, World};
pub(crate) use method::{CONSTRUCTOR, Demand, Method};
pub(crate) use objects::TO_TEXT;
pub(crate) use scanner::KEYBOARD_SCANNER;
