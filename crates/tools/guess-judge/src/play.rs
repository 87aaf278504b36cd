#![doc = include_str!("../README.md")]

pub mod answers;
mod game;
pub mod junk;
pub mod last_guess;
mod limit;
mod long_game;
pub mod player;
mod progress;
mod refusals;
mod rules;
mod run;
pub mod secrets;
mod strategy;
pub mod study;

pub use game::{Ending, Game, MOST_PUT_IN_WORDS, Turn};
pub use guess_odds::{Sample, Span};
pub use limit::Limit;
pub use refusals::Refusal;
pub use rules::Rules;
pub use run::GameRun;
pub use strategy::Plan;
