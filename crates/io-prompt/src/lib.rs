#![doc = include_str!("../README.md")]

mod console;
mod error;
mod lines;
mod number;

pub use console::Console;
pub use error::PromptError;
pub use number::whole_number;
