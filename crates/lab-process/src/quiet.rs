//! Telling from silence alone that a program is waiting.
//!
//! A fixed quiet time is either slow, or wrong on a loaded machine. So a reply that has not been
//! seen before gets a long one, and a reply that is known to be whole gets none.

use std::cell::RefCell;
use std::collections::HashSet;
use std::time::Duration;

use lab_text::{last_line, mask_numbers};

/// What a program has printed just before it waited, over all its runs.
#[derive(Default)]
pub(crate) struct KnownReplies(RefCell<Seen>);

#[derive(Default)]
struct Seen {
    /// The shapes of what was typed and of the whole reply.
    exchanges: HashSet<(Option<String>, String)>,
    /// The shapes of those replies' last lines.
    prompts: HashSet<String>,
}

impl KnownReplies {
    /// How long the program must stay silent after `text`, as a share of the `limit` for a reply.
    pub(crate) fn patience(&self, typed: Option<&str>, text: &str, limit: Duration) -> Duration {
        let seen = self.0.borrow();
        let ending = mask_numbers(last_line(text));
        if seen.exchanges.contains(&(typed.map(mask_numbers), mask_numbers(text))) {
            Duration::ZERO
        } else if text.is_empty() && typed.is_none() {
            limit
        } else if seen.prompts.contains(&ending) {
            limit / 25
        } else if ending.ends_with([':', '?', '>', ')']) {
            limit / 10
        } else {
            limit / 2
        }
    }

    /// Records that the program waited after printing `text`.
    pub(crate) fn learn(&self, typed: Option<&str>, text: &str) {
        // Silence, or a row of a picture, is also how a longer reply begins.
        let has_words = last_line(text).contains(|c: char| c.is_alphabetic() || c == '>');
        let mut seen = self.0.borrow_mut();
        if has_words || typed.is_none() {
            seen.exchanges.insert((typed.map(mask_numbers), mask_numbers(text)));
        }
        if has_words {
            seen.prompts.insert(mask_numbers(last_line(text)));
        }
    }
}

#[test]
fn patience_shrinks_as_a_reply_becomes_familiar() {
    let known = KnownReplies::default();
    let patience = |typed, text| known.patience(typed, text, Duration::from_secs(5)).as_millis();
    assert_eq!(patience(None, ""), 5000);
    assert_eq!(patience(Some("50"), "Too high.\nGuess 2: "), 500);
    known.learn(Some("50"), "Too high.\nGuess 2: ");
    known.learn(Some("50"), "");
    assert_eq!(patience(Some("7"), "Too high.\nGuess 10: "), 0);
    assert_eq!(patience(Some("7"), "Too low.\nGuess 10: "), 200);
    assert_eq!(patience(Some("7"), "Too high.\n"), 2500);
    assert_eq!(patience(Some("7"), ""), 2500);
}
