#![doc = include_str!("../README.md")]

mod clauses;
mod echo;
mod fit;
mod habits;
mod key;
mod miss;
mod outcome;
mod picture;
mod reading;
mod rivals;
mod shelf;
mod tokens;
mod vocabulary;

pub use clauses::{Place, is_small_word, split_clauses};
pub use echo::Echo;
pub use fit::{Fit, fit};
pub use habits::Habits;
pub use key::{AnswerKey, Reply};
pub use reading::{Reading, Term};
pub use tokens::{Kind, Token};
