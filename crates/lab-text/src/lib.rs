#![doc = include_str!("../README.md")]

mod decode;
mod spreadsheet;
mod terminal;

pub use decode::decode;
pub use spreadsheet::csv_cell;
pub use terminal::{escape, escape_lines};
