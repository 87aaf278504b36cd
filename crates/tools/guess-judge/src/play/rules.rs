//! What a handout asks of a guessing game.

use std::ops::RangeInclusive;

use crate::replies::Phrases;

/// The values that a guessing game is judged by.
#[derive(Clone, Debug)]
pub struct Rules {
    /// The numbers that can be the secret.
    pub range: RangeInclusive<i64>,
    /// How many guesses a game must allow, if it must have a limit.
    pub tries: Option<usize>,
    /// The answers that must each start a new game.
    pub yes: Vec<String>,
    /// The answers that must each end the program, in the same order: `N` goes with `Y`.
    pub no: Vec<String>,
    /// Ways to give each hint, besides the English ones.
    pub phrases: Phrases,
    /// Whether to play on, however long it takes, until the range is proven.
    pub thorough: bool,
}

impl Rules {
    /// Makes the rules for a game in English, whose answers are Y and N in either case.
    pub fn new(range: RangeInclusive<i64>) -> Self {
        Self {
            range,
            tries: None,
            yes: vec!["y".to_owned(), "Y".to_owned()],
            no: vec!["n".to_owned(), "N".to_owned()],
            phrases: Phrases::default(),
            thorough: false,
        }
    }

    /// Whether `line` is a yes or a no, in any case.
    pub(crate) fn is_an_answer(&self, line: &str) -> bool {
        self.yes.iter().chain(&self.no).any(|word| word.to_lowercase() == line.to_lowercase())
    }
}
