#![doc = include_str!("../README.md")]

mod choice;
mod console;
mod decimal;
mod default;
mod error;
mod lines;
mod number;
mod range;

pub use console::Console;
pub use error::PromptError;
pub use number::whole_number;
