//! The hints that a lab file puts in its own words.

use std::ops::Range;

use lab_dialogue::Variant;
use lab_text::mask_numbers;

use crate::replies::words::{Hint, Side};

/// Ways to give each hint, besides the English ones. They match as whole words, in any case.
#[derive(Clone, Default)]
pub(crate) struct Phrases {
    pub(crate) too_high: Vec<String>,
    pub(crate) too_low: Vec<String>,
}

impl Phrases {
    /// Takes the phrases from a lab's settings.
    pub(crate) fn of(variant: &Variant) -> Self {
        Self {
            too_high: variant.too_high.clone().unwrap_or_default(),
            too_low: variant.too_low.clone().unwrap_or_default(),
        }
    }

    /// Reads the hint in `reply`, whose numbers are masked. `english` is what its English words say.
    ///
    /// Plain English stands: "lower" as a phrase does not reverse "your guess is lower than mine".
    pub(crate) fn read(&self, reply: &str, english: Option<Hint>) -> Option<Hint> {
        match english {
            Some(Hint::Sure(_)) => english,
            _ => self.side(&reply.to_lowercase()).map(Hint::Sure).or(english),
        }
    }

    /// Finds the side that the phrases in `reply` agree on. One inside a longer one has no say.
    fn side(&self, reply: &str) -> Option<Side> {
        let low = find_all(&self.too_low, reply);
        let high = find_all(&self.too_high, reply);
        let all = [&low[..], &high].concat();
        let says_low = low.iter().any(|found| !is_inside_another(found, &all));
        let says_high = high.iter().any(|found| !is_inside_another(found, &all));
        match (says_low, says_high) {
            (true, false) => Some(Side::Below),
            (false, true) => Some(Side::Above),
            _ => None,
        }
    }
}

/// Finds where each of `phrases` stands in `text`, other than as part of a longer word.
fn find_all(phrases: &[String], text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    for phrase in phrases {
        let phrase = mask_numbers(&phrase.to_lowercase());
        for (start, _) in text.match_indices(&phrase) {
            let end = start + phrase.len();
            if !joins(&text[..start], &phrase) && !joins(&phrase, &text[end..]) {
                found.push(start..end);
            }
        }
    }
    found
}

/// Whether two texts meet inside a word. Scripts without capitals may have no spaces, and never do.
fn joins(left: &str, right: &str) -> bool {
    left.ends_with(char::is_lowercase) && right.starts_with(char::is_lowercase)
}

/// Whether `range` is part of a longer one among `all`.
fn is_inside_another(range: &Range<usize>, all: &[Range<usize>]) -> bool {
    all.iter().any(|other| other != range && other.start <= range.start && range.end <= other.end)
}

#[test]
fn phrases_match_as_whole_words_and_the_longer_one_decides() {
    let phrases = Phrases {
        too_high: vec!["Gross".to_owned(), "大".to_owned()],
        too_low: vec!["klein".to_owned(), "nicht gross genug".to_owned()],
    };
    for (reply, side) in [
        ("zu gross!", Some(Side::Above)),
        ("太大了", Some(Side::Above)),
        ("nicht gross genug", Some(Side::Below)),
        ("grossartig", None),
        ("gross oder klein?", None),
    ] {
        assert_eq!(phrases.side(reply), side, "{reply}");
    }
}
