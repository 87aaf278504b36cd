#![doc = include_str!("../README.md")]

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
mod order;
mod random;
mod regex;
mod scanner;
mod search;
mod strings;
mod system;
mod white_space;

pub use classes::{Class, PACKAGES, classes, methods_of};
pub use format::Format;
pub use host::{Host, World};
pub use method::{CONSTRUCTOR, Demand, Method};
pub use objects::TO_TEXT;
pub use scanner::KEYBOARD_SCANNER;
