#![doc = include_str!("../README.md")]

mod clauses;
mod echo;
mod fit;
mod index;
mod interim;
mod key;
mod known;
mod layout;
mod miss;
mod outcome;
mod picture;
mod reading;
mod rivals;
mod screen;
mod tokens;
mod vocabulary;

pub use clauses::{Place, is_small_word, split_clauses};
pub use echo::Echo;
pub use fit::{Fit, fit};
pub use key::{AnswerKey, Reply};
pub use known::KnownWording;
pub use reading::{Reading, Term};
pub use tokens::{Kind, Token};
