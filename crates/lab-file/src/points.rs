//! What a check is worth.

use std::iter::Sum;

/// The most that one check may be worth.
const MOST: f64 = 1000.0;

/// A score. It counts halves, so that sums are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points {
    halves: u32,
}

impl Points {
    /// No points.
    pub const ZERO: Self = Self { halves: 0 };
    /// What a check is worth unless the file says otherwise.
    pub const ONE: Self = Self { halves: 2 };
    /// The rule that [`new`](Self::new) applies, for the author of a file.
    pub(crate) const RULE: &str = "points go from 0 to 1000, in halves";

    /// Makes a check's worth, if `value` can be one.
    pub(crate) fn new(value: f64) -> Option<Self> {
        let halves = value * 2.0;
        let is_valid = (0.0..=MOST).contains(&value) && halves.fract() == 0.0;
        is_valid.then_some(Self { halves: halves as u32 })
    }

    /// The score as a number.
    pub fn value(self) -> f64 {
        f64::from(self.halves) / 2.0
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        Self { halves: scores.map(|points| points.halves).sum() }
    }
}
