//! Decides whether a program's reply says what a sample run marks, in
//! whatever words. It sees only text.
//!
//! 1. A reply is split into *tokens*. Its numbers, and the phrases that the lab marks anywhere, are its *terms*.
//! 2. Each term has a *place*: the wording of its clause, with the terms left out. `6 is the median` and `8 is the median` have
//!    one place. So have the items of a list.
//! 3. `KnownWording` compares each place over all of a program's replies. One that never changes, or always repeats the input, and
//!    that is wrong as an answer somewhere, is only wording.
//! 4. Values on the way to an answer, such as a running total or a table's row 0, are set aside.
//! 5. `fit` looks for each mark among the other terms, in order, and then for a rival where that answer stands. In a table, that
//!    is its column.
//!
//! A correct program has a place that is right in every run, so nothing that it prints elsewhere can count against it.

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

pub(crate) use clauses::{Place, is_small_word, split_clauses};
pub(crate) use echo::Echo;
pub(crate) use fit::{Fit, fit};
pub(crate) use key::{AnswerKey, Reply};
pub(crate) use known::KnownWording;
pub(crate) use reading::{Reading, Term};
pub(crate) use tokens::{Kind, Token};
