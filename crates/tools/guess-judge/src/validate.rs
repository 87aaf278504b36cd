//! Refusing the settings of a lab file that cannot be judged soundly.

use std::collections::HashSet;

use lab_dialogue::{Refusal, Variant};
use lab_text::mask_numbers;

use crate::odds::Span;
use crate::play::Rules;
use crate::replies::Phrases;

/// With fewer, ruling out luck would take a program that is seeded from the clock too long.
const FEWEST_NUMBERS: i64 = 10;
/// Guesses a little past this still fit a 32-bit integer.
const FURTHEST_END: i64 = 1_000_000_000;
/// A game that ends sooner cannot be told from one that an end of the range has won.
const FEWEST_TRIES: u32 = 3;
const MOST_TRIES: u32 = 200;
/// Each answer is tried in a game of its own, and adds to the chance of failing by luck.
const MOST_ANSWERS: usize = 10;
/// A terminal takes only so long a line.
const LONGEST_WORD: usize = 100;

/// Refuses a variant that cannot be judged soundly. `usual_range` holds unless it gives another.
pub(crate) fn validate(variant: &Variant, usual_range: Span) -> Result<(), Refusal> {
    let rules = Rules::new(variant, usual_range);
    let range = rules.range;
    check_range(range).map_err(|reason| Refusal::new("range", reason))?;
    if let Some(tries) = variant.tries {
        check_tries(tries, range).map_err(|reason| Refusal::new("tries", reason))?;
    }
    for (key, words) in [("yes", &variant.yes), ("no", &variant.no)] {
        let Some(words) = words else { continue };
        check_answers(words, range).map_err(|reason| Refusal::new(key, reason))?;
    }
    for (key, words) in [("too-high", &variant.too_high), ("too-low", &variant.too_low)] {
        let Some(words) = words else { continue };
        check_hints(words).map_err(|reason| Refusal::new(key, reason))?;
    }

    if let Some(word) = shared(&rules.yes, &rules.no, str::to_lowercase) {
        let key = if variant.no.is_some() { "no" } else { "yes" };
        return Err(Refusal::new(key, format!("{word:?} cannot mean both yes and no.")));
    }
    let Phrases { too_high, too_low } = &rules.phrases;
    if let Some(word) = shared(too_high, too_low, |word| mask_numbers(&word.to_lowercase())) {
        let reason = format!("{word:?} cannot mean both too high and too low.");
        return Err(Refusal::new("too-low", reason));
    }
    Ok(())
}

/// Refuses a range that is empty, tiny, or too far out for a 32-bit integer.
fn check_range(range: Span) -> Result<(), String> {
    let allowed = Span { low: -FURTHEST_END, high: FURTHEST_END };
    if !allowed.contains(range.low) || !allowed.contains(range.high) {
        Err(format!("Both ends must be {allowed}, so that every guess fits a 32-bit integer."))
    } else if range.is_empty() {
        Err(format!("The least secret comes first: [{}, {}].", range.high, range.low))
    } else if range.size() < FEWEST_NUMBERS {
        Err(format!(
            "The range needs at least {FEWEST_NUMBERS} numbers, or luck cannot be told from a fault."
        ))
    } else {
        Ok(())
    }
}

/// Refuses a limit that cannot be seen in play.
fn check_tries(tries: u32, range: Span) -> Result<(), String> {
    if tries < FEWEST_TRIES {
        Err(format!(
            "A game needs at least {FEWEST_TRIES} tries, or a loss cannot be told from a lucky win."
        ))
    } else if i64::from(tries) >= range.size() {
        Err(format!(
            "There must be fewer tries than the {} numbers of the range, or no game need be lost.",
            range.size()
        ))
    } else if tries > MOST_TRIES {
        Err(format!("At most {MOST_TRIES} tries can be checked. Leave this out for no limit."))
    } else {
        Ok(())
    }
}

/// Refuses answers that cannot be typed, or that could be a guess.
fn check_answers(words: &[String], range: Span) -> Result<(), String> {
    check_words(words)?;
    if words.len() > MOST_ANSWERS {
        return Err(format!("At most {MOST_ANSWERS} answers can be checked."));
    }
    match words.iter().find(|word| word.parse().is_ok_and(|number| range.contains(number))) {
        Some(word) => Err(format!("{word:?} is in the range, so it cannot be told from a guess.")),
        None => Ok(()),
    }
}

/// Refuses hints that any number would match.
fn check_hints(words: &[String]) -> Result<(), String> {
    check_words(words)?;
    match words.iter().find(|word| mask_numbers(word) == "0") {
        Some(word) => Err(format!("{word:?} cannot be told from the other numbers in a reply.")),
        None => Ok(()),
    }
}

/// Refuses a list that is empty, or has anything but short lines of plain text.
fn check_words(words: &[String]) -> Result<(), String> {
    if words.is_empty() {
        return Err("The list needs at least one word. Leave it out for the usual ones.".to_owned());
    }
    for word in words {
        if word.chars().count() > LONGEST_WORD {
            return Err(format!("A word can have at most {LONGEST_WORD} characters."));
        } else if word.contains(char::is_control) {
            return Err(format!("{word:?} has a control character in it."));
        } else if word.is_empty() || word.trim() != word {
            return Err(format!("{word:?} is empty, or has a space at one end."));
        }
    }
    Ok(())
}

/// Finds a word of `second` that is also in `first`, once both are put in one `form`.
fn shared<'a>(
    first: &[String],
    second: &'a [String],
    form: fn(&str) -> String,
) -> Option<&'a String> {
    let first: HashSet<String> = first.iter().map(|word| form(word)).collect();
    second.iter().find(|word| first.contains(&form(word)))
}
