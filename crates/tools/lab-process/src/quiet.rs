//! Telling from silence alone that a program is waiting.
//!
//! A fixed quiet time is either slow, or wrong on a loaded machine. So a reply that has not been
//! seen before gets a long one, and a reply that is known to be whole gets none.

use std::cell::RefCell;
use std::collections::HashSet;
use std::time::Duration;

use lab_text::{last_line, mask_numbers};

/// On the slowest machine, a reply gets this many times its usual limit.
const MOST_STRETCH: u32 = 4;

/// Gives the limit for a reply on a machine where the build took `build_time`.
///
/// A program that is slow to start is as silent as one that waits. Its compiler has just started
/// on the same machine, so the limit is made at least twice as long as that took.
pub(crate) fn stretched(limit: Duration, build_time: Duration) -> Duration {
    let mut times = 1;
    while times < MOST_STRETCH && limit.saturating_mul(times) < 2 * build_time {
        times += 1;
    }
    limit.saturating_mul(times)
}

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
    let limit = Duration::from_secs(5);
    assert_eq!(known.patience(None, "", limit), limit);
    assert_eq!(known.patience(Some("50"), "Too high.\nGuess 2: ", limit).as_millis(), 500);
    known.learn(Some("50"), "Too high.\nGuess 2: ");
    known.learn(Some("50"), "");
    for (text, milliseconds) in [
        ("Too high.\nGuess 10: ", 0),
        ("Too low.\nGuess 10: ", 200),
        ("Too high.\n", 2500),
        ("", 2500),
    ] {
        assert_eq!(known.patience(Some("7"), text, limit).as_millis(), milliseconds, "{text}");
    }
}

#[test]
fn a_slow_build_stretches_the_limit_up_to_four_times() {
    for (build_time, limit) in [(0, 5), (2, 5), (3, 10), (7, 15), (8, 20), (60, 20)] {
        let stretched = stretched(Duration::from_secs(5), Duration::from_secs(build_time));
        assert_eq!(stretched.as_secs(), limit);
    }
}
