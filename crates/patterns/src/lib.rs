#![doc = include_str!("../README.md")]

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod dialogue;
mod error;
mod grid;
mod squares;
mod twisty;

pub use dialogue::{run_squares, run_twisty};
pub use error::SizeError;
pub use grid::{Grid, framed};
pub use io_prompt::{Console, PromptError};
pub use squares::Squares;
pub use twisty::Twisty;
