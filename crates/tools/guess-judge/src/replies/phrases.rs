//! The hints that a lab file puts in its own words.

use std::ops::Range;

use lab_text::mask_numbers;

use crate::replies::words::{Reading, Side};

/// Ways to give each hint, besides the English ones. They match as whole words, in any case.
#[derive(Clone, Debug, Default)]
pub struct Phrases {
    /// Those that call a guess too high.
    pub too_high: Vec<String>,
    /// Those that call a guess too low.
    pub too_low: Vec<String>,
}

impl Phrases {
    /// Reads the hint in `reply`, whose numbers are masked and which reads as `english`.
    ///
    /// Plain English stands: "lower" as a phrase does not reverse "your guess is lower than mine".
    pub(crate) fn read(&self, reply: &str, english: Option<Reading>) -> Option<Reading> {
        match english {
            Some(Reading::Sure(_)) => english,
            _ => self.side(&reply.to_lowercase()).map(Reading::Sure).or(english),
        }
    }

    /// Finds the side that the phrases in `reply` agree on. One inside a longer one has no say.
    fn side(&self, reply: &str) -> Option<Side> {
        let mut found: Vec<(Range<usize>, Side)> = Vec::new();
        for (phrases, side) in [(&self.too_low, Side::Below), (&self.too_high, Side::Above)] {
            for phrase in phrases {
                let places = places(&mask_numbers(&phrase.to_lowercase()), reply);
                found.extend(places.into_iter().map(|place| (place, side)));
            }
        }
        let is_inside_another = |place: &Range<usize>| {
            let holds = |other: &Range<usize>| other.start <= place.start && place.end <= other.end;
            found.iter().any(|(other, _)| other != place && holds(other))
        };
        let mut outermost = found.iter().filter(|(place, _)| !is_inside_another(place));
        let &(_, side) = outermost.next()?;
        outermost.all(|&(_, other)| other == side).then_some(side)
    }
}

/// Finds where `phrase` stands in `text`, other than as part of a longer word.
fn places(phrase: &str, text: &str) -> Vec<Range<usize>> {
    // Scripts without capitals may not put spaces between words either.
    let joins = |left: &str, right: &str| {
        left.ends_with(char::is_lowercase) && right.starts_with(char::is_lowercase)
    };
    let mut places = Vec::new();
    for (start, _) in text.match_indices(phrase) {
        let end = start + phrase.len();
        if !joins(&text[..start], phrase) && !joins(phrase, &text[end..]) {
            places.push(start..end);
        }
    }
    places
}

#[test]
fn phrases_match_as_whole_words_and_the_longer_one_decides() {
    let words = |words: &[&str]| words.iter().map(ToString::to_string).collect();
    let phrases = Phrases {
        too_high: words(&["Gross", "大"]),
        too_low: words(&["klein", "nicht gross genug"]),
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
