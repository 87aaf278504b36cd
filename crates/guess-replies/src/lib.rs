#![doc = include_str!("../README.md")]

mod known;
mod message;
mod words;

pub use known::{KnownReplies, Tally};
pub use message::{Clauses, Message, Phrases, Reader};
pub use words::{Reading, Side, answer_to_aside, is_an_error, read_clause};
