#![doc = include_str!("../README.md")]

mod terminal;

pub use terminal::{escape, escape_lines};
