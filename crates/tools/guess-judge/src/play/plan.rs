//! Choosing the next guess.

use crate::odds::Span;
use crate::play::game::{Turn, allowed_by_hints, is_untried};

/// A game is given up after this many guesses. A small range has been tried in full by then.
const MOST_GUESSES: usize = 400;

/// Where to look for the secret.
pub(crate) struct Plan {
    /// Guesses to begin with, unless the hints have ruled them out.
    pub(crate) first: Vec<i64>,
    /// Where the secret is expected.
    pub(crate) aim: Span,
}

impl Plan {
    /// Makes a plan to halve `aim`.
    pub(crate) fn halve(aim: Span) -> Self {
        Self { first: Vec::new(), aim }
    }

    /// Makes a plan to halve `range` that rounds towards its ends, and so reaches them soonest.
    pub(crate) fn halve_outwards(range: Span) -> Self {
        let mut first = vec![range.middle()];
        for end in [range.low, range.high] {
            let mut guess = range.middle();
            while guess != end {
                let beyond = (end - guess).abs();
                guess += (end - guess).signum() * (beyond / 2 + 1);
                first.push(guess);
            }
        }
        Self { first, aim: range }
    }

    /// Chooses the guess to follow `turns`. `in_play` is the range that the program takes.
    ///
    /// The hints only set the order. Every number of a small range is tried before this gives up, so
    /// a game is won even if none of its replies is understood.
    pub(crate) fn next_guess(&self, turns: &[Turn], in_play: Span) -> Option<i64> {
        if turns.len() >= MOST_GUESSES {
            return None;
        }
        let allowed = allowed_by_hints(turns);
        for &guess in &self.first {
            if allowed.contains(guess) && is_untried(guess, turns) {
                return Some(guess);
            }
        }
        for span in [allowed.overlap(self.aim), allowed.overlap(in_play)] {
            if let Some(guess) = nearest_the_middle(span, turns) {
                return Some(guess);
            }
        }
        match beyond(in_play, allowed) {
            Some(guess) if allowed.contains(guess) && is_untried(guess, turns) => Some(guess),
            _ => nearest_the_middle(last_resort(in_play, allowed), turns),
        }
    }
}

/// Where to try every number: all of `in_play`, or if that is too much, where the hints have led.
fn last_resort(in_play: Span, allowed: Span) -> Span {
    let reach = MOST_GUESSES as i64 / 3;
    if in_play.size() <= 2 * reach {
        return in_play;
    }
    let centre = allowed.middle().clamp(in_play.low, in_play.high);
    Span { low: centre - reach, high: centre + reach }.overlap(in_play)
}

/// Finds the number of `span` that is nearest its middle and has not been tried in `turns`.
fn nearest_the_middle(span: Span, turns: &[Turn]) -> Option<i64> {
    let middle = span.middle();
    let mut outwards = (0..span.size()).flat_map(|step| [middle - step, middle + step + 1]);
    outwards.find(|&number| span.contains(number) && is_untried(number, turns))
}

/// The next guess when the hints lead out of `in_play`: twice as far out each time, then halving.
fn beyond(in_play: Span, allowed: Span) -> Option<i64> {
    if allowed.low > in_play.high && allowed.high == Span::ANY.high {
        Some(2 * allowed.low - in_play.high - 1)
    } else if allowed.high < in_play.low && allowed.low == Span::ANY.low {
        Some(2 * allowed.high - in_play.low + 1)
    } else if allowed.overlap(in_play).is_empty() {
        Some(allowed.middle())
    } else {
        None
    }
}
