//! Stretches of whole numbers.

use std::fmt;

/// The numbers from `low` to `high`, both included. It is empty if they are the wrong way round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Span {
    pub(crate) low: i64,
    pub(crate) high: i64,
}

impl Span {
    /// Every number that is worth guessing. Much further out, a guess would not fit a Java `int`.
    pub(crate) const ANY: Self = Self { low: -(1 << 30), high: 1 << 30 };

    /// Makes a span of one number.
    pub(crate) fn only(number: i64) -> Self {
        Self { low: number, high: number }
    }

    /// Makes the longest span from `low` in which so many `guesses` find any secret.
    pub(crate) fn reached_in(guesses: usize, low: i64) -> Self {
        Self { low, high: low + (1 << guesses.min(40)) - 2 }
    }

    /// Whether so many `guesses` find any secret in it.
    pub(crate) fn is_searched_in(self, guesses: usize) -> bool {
        Self::reached_in(guesses, self.low).contains(self.high)
    }

    /// How many numbers it has.
    pub(crate) fn size(self) -> i64 {
        (self.high - self.low + 1).max(0)
    }

    /// Whether it has no numbers.
    pub(crate) fn is_empty(self) -> bool {
        self.low > self.high
    }

    /// Whether `number` is in it.
    pub(crate) fn contains(self, number: i64) -> bool {
        self.low <= number && number <= self.high
    }

    /// The number halfway along it.
    pub(crate) fn middle(self) -> i64 {
        self.low.midpoint(self.high)
    }

    /// The one number in it, if there is exactly one.
    pub(crate) fn single(self) -> Option<i64> {
        if self.low == self.high { Some(self.low) } else { None }
    }

    /// The numbers that are in both.
    pub(crate) fn overlap(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    /// The shortest span that holds both.
    pub(crate) fn joined(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "from {} to {}", self.low, self.high)
    }
}
