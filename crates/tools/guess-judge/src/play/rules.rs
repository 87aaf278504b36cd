//! What a handout asks of a guessing game.

use lab_dialogue::Variant;

use crate::odds::Span;
use crate::replies::Phrases;

/// The values that a guessing game is judged by.
pub(crate) struct Rules {
    /// The numbers that can be the secret.
    pub(crate) range: Span,
    /// How many guesses a game must allow, if it must have a limit.
    pub(crate) tries: Option<usize>,
    /// The answers that must each start a new game.
    pub(crate) yes: Vec<String>,
    /// The answers that must each end the program, in the same order: `N` goes with `Y`.
    pub(crate) no: Vec<String>,
    /// Ways to give each hint, besides the English ones.
    pub(crate) phrases: Phrases,
    /// Whether to play on, however long it takes, until the range is proven.
    pub(crate) thorough: bool,
}

impl Rules {
    /// Reads the settings of a lab whose range is `usual_range` unless they give another.
    pub(crate) fn new(variant: &Variant, usual_range: Span) -> Self {
        Self {
            range: variant.range.map_or(usual_range, |[low, high]| Span { low, high }),
            tries: variant.tries.map(|tries| tries as usize),
            yes: variant.yes.clone().unwrap_or(vec!["y".to_owned(), "Y".to_owned()]),
            no: variant.no.clone().unwrap_or(vec!["n".to_owned(), "N".to_owned()]),
            phrases: Phrases::of(variant),
            thorough: false,
        }
    }

    /// Whether `line` is a yes or a no, in any case.
    pub(crate) fn is_an_answer(&self, line: &str) -> bool {
        self.yes.iter().chain(&self.no).any(|word| word.to_lowercase() == line.to_lowercase())
    }
}
