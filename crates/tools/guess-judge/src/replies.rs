#![doc = include_str!("../README.md")]

mod known;
mod message;
mod phrases;
mod words;

pub use known::{KnownReplies, Tally};
pub use message::{Clauses, Message, Reader};
pub use phrases::Phrases;
pub use words::{Reading, Side, answer_to_aside, is_an_error, read_clause};
