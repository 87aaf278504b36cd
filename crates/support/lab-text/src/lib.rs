#![doc = include_str!("../README.md")]

mod decode;
mod lists;
mod reading;
mod spreadsheet;
mod terminal;

pub use decode::{decode, encoding_of};
pub use lists::first_few;
pub use reading::{last_line, line_spans, mask_numbers, shorten, whole_numbers};
pub use spreadsheet::csv_cell;
pub use terminal::{escape, escape_lines, escape_page};
