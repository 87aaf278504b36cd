#![doc = include_str!("../README.md")]

mod classic;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod game;
mod secrets;
mod simple;

pub use classic::play_classic;
pub use dice_core::Generator;
pub use game::{Game, Hint};
pub use io_prompt::{Console, PromptError};
pub use secrets::{Secrets, SecretsError};
pub use simple::{guess, play_simple};
