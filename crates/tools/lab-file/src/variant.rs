//! The settings that change a built-in lab.

use serde::Deserialize;

/// How a lab differs from the built-in one whose judge it uses. The default differs in nothing.
///
/// These are as the file gives them. It is for the judge to refuse a value that it cannot work with.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Variant {
    /// The least and the greatest secret of a guessing game.
    pub range: Option<[i64; 2]>,
    /// How many guesses a game allows.
    pub tries: Option<u32>,
    /// The answers that start another game.
    pub yes: Option<Vec<String>>,
    /// The answers that end the program.
    pub no: Option<Vec<String>>,
    /// The words that say that a guess is too high.
    pub too_high: Option<Vec<String>>,
    /// The words that say that a guess is too low.
    pub too_low: Option<Vec<String>>,
    /// How many rolls the Yahtzee simulation makes.
    pub rolls: Option<u32>,
    /// Whether five of a kind counts as a full house. Without this, either rule passes.
    pub five_is_full_house: Option<bool>,
    /// The longest twisty that must be drawn.
    pub max_length: Option<u32>,
    /// The largest squares that must be drawn.
    pub max_size: Option<u32>,
}

impl Variant {
    /// The keys that give its fields.
    pub(crate) const KEYS: [&str; 10] = [
        "range",
        "tries",
        "yes",
        "no",
        "too-high",
        "too-low",
        "rolls",
        "five-is-full-house",
        "max-length",
        "max-size",
    ];
}
