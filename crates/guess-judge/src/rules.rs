//! What a handout asks of a guessing game.

use std::ops::RangeInclusive;

/// The checks. The simple game has only `HINTS`, `RANGE`, `RANDOM` and `QUIT`.
pub mod ids {
    use lab_dialogue::CheckId;

    /// It starts by describing the game.
    pub const INTRO: CheckId = CheckId::new("intro");
    /// It says too high, too low or correct, truthfully.
    pub const HINTS: CheckId = CheckId::new("hints");
    /// Every number in the range can be the secret, and no other.
    pub const RANGE: CheckId = CheckId::new("range");
    /// It picks a new secret on each run.
    pub const RANDOM: CheckId = CheckId::new("random");
    /// It allows any number of tries, and reports how many were taken.
    pub const TRIES: CheckId = CheckId::new("tries");
    /// It asks again after a guess that is not a whole number.
    pub const BAD_GUESS: CheckId = CheckId::new("bad-guess");
    /// It asks again after an answer that is neither yes nor no.
    pub const BAD_ANSWER: CheckId = CheckId::new("bad-answer");
    /// It plays a new game after yes.
    pub const REPLAY: CheckId = CheckId::new("replay");
    /// It ends when it should, and not before.
    pub const QUIT: CheckId = CheckId::new("quit");
}

/// The values that a guessing game is judged by.
#[derive(Clone, Debug)]
pub struct Rules {
    /// The numbers that can be the secret.
    pub range: RangeInclusive<i64>,
    /// The answers that must each start a new game.
    pub yes: Vec<String>,
    /// The answers that must each end the program, in the same order: `N` goes with `Y`.
    pub no: Vec<String>,
    /// Phrases that call a guess too high, besides the English ones.
    pub too_high: Vec<String>,
    /// Phrases that call a guess too low, besides the English ones.
    pub too_low: Vec<String>,
    /// Whether to play on, however long it takes, until the range is proven.
    pub thorough: bool,
}

impl Rules {
    /// Makes the rules for a game in English, whose answers are Y and N in either case.
    pub fn new(range: RangeInclusive<i64>) -> Self {
        Self {
            range,
            yes: vec!["y".to_owned(), "Y".to_owned()],
            no: vec!["n".to_owned(), "N".to_owned()],
            too_high: Vec::new(),
            too_low: Vec::new(),
            thorough: false,
        }
    }
}
