//! Choosing the next guess.

use crate::game::{Turn, allowed_by_hints};
use crate::span::Span;

/// Where to look for the secret.
#[derive(Clone, Debug)]
pub struct Plan {
    /// Guesses to begin with, unless the hints have ruled them out.
    pub first: Vec<i64>,
    /// Where the secret is expected.
    pub aim: Span,
}

impl Plan {
    /// Makes a plan to halve `aim`.
    pub(crate) fn halve(aim: Span) -> Self {
        Self { first: Vec::new(), aim }
    }

    /// Chooses the guess to follow `turns`. `in_play` is the range that the program takes.
    ///
    /// The hints only set the order. Every number of the range in play is tried before this gives up, so a
    /// game is won even if none of its replies is understood.
    pub(crate) fn next_guess(&self, turns: &[Turn], in_play: Span) -> Option<i64> {
        let allowed = allowed_by_hints(turns);
        let is_new = |number: i64| turns.iter().all(|turn| turn.guess != number);
        if let Some(&first) =
            self.first.iter().find(|&&first| allowed.contains(first) && is_new(first))
        {
            return Some(first);
        }
        for span in [allowed.overlap(self.aim), allowed.overlap(in_play)] {
            if let Some(guess) = from_the_middle(span).find(|&guess| is_new(guess)) {
                return Some(guess);
            }
        }
        let outside = beyond(in_play, allowed).filter(|&guess| is_new(guess));
        outside.or_else(|| from_the_middle(in_play).find(|&guess| is_new(guess)))
    }
}

/// The numbers of `span`, from its middle outwards.
fn from_the_middle(span: Span) -> impl Iterator<Item = i64> {
    let middle = span.middle();
    let both_ways = (0..span.size()).flat_map(move |step| [middle - step, middle + step + 1]);
    both_ways.filter(move |&number| span.contains(number))
}

/// The next guess when the hints lead out of `in_play`: twice as far out each time, then halving.
fn beyond(in_play: Span, allowed: Span) -> Option<i64> {
    let guess = if allowed.low > in_play.high && allowed.high == Span::ANY.high {
        2 * allowed.low - in_play.high - 1
    } else if allowed.high < in_play.low && allowed.low == Span::ANY.low {
        2 * allowed.high - in_play.low + 1
    } else if allowed.overlap(in_play).is_empty() {
        allowed.middle()
    } else {
        return None;
    };
    allowed.contains(guess).then_some(guess)
}
