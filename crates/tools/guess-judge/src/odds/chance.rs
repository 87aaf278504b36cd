//! How often something must happen before luck is ruled out.
//!
//! A small range needs more repeats. A large one gets as many as 100 numbers do, since a program's
//! own range may be smaller than the right one.

use crate::odds::span::Span;

/// The size of range past which the counts no longer fall.
const LARGE_RANGE: i64 = 100;

/// Counts how many secrets in a row must be an end of `range` for the chance to be under 10^-8.
pub(crate) fn lucky_seconds(range: Span) -> usize {
    repeats_for(1e-8, 2, range)
}

/// Counts how often a secret must come again for the chance to be under 10^-8.
pub(crate) fn repeats_of_a_secret(range: Span) -> usize {
    repeats_for(1e-8, 1, range)
}

/// Counts how many games in a row a first guess must win for the chance to be under 10^-10.
pub(crate) fn instant_wins(range: Span) -> usize {
    repeats_for(1e-10, 1, range)
}

/// Counts how many secrets in a row fall among `favoured` numbers with at most this `chance`.
fn repeats_for(chance: f64, favoured: i64, range: Span) -> usize {
    let share = favoured as f64 / range.size().clamp(favoured + 1, LARGE_RANGE) as f64;
    // An exact power must not be rounded up to the next.
    (chance.ln() / share.ln() - 1e-9).ceil() as usize
}

#[test]
fn the_counts_are_those_of_the_manual() {
    for (high, counts) in [(10, [12, 8, 10]), (20, [8, 7, 8]), (100, [5, 4, 5]), (1000, [5, 4, 5])]
    {
        let range = Span { low: 1, high };
        assert_eq!([lucky_seconds(range), repeats_of_a_secret(range), instant_wins(range)], counts);
    }
}
