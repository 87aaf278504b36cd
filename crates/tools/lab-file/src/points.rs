//! What a check is worth.

use std::iter::Sum;

use serde::Deserialize;

/// The most that one check may be worth.
const MOST: f64 = 1000.0;

/// A score. It counts halves, so that sums are exact.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq)]
#[serde(try_from = "f64")]
pub struct Points {
    halves: u32,
}

impl Points {
    /// No points.
    pub const ZERO: Self = Self { halves: 0 };
    /// What a check is worth unless the file says otherwise.
    pub const ONE: Self = Self { halves: 2 };
    /// The message for a value that is not allowed.
    pub(crate) const RULE: &str = "points go from 0 to 1000, in halves";

    /// The score as a number.
    pub fn value(self) -> f64 {
        f64::from(self.halves) / 2.0
    }
}

impl TryFrom<f64> for Points {
    type Error = &'static str;

    fn try_from(value: f64) -> Result<Self, Self::Error> {
        let halves = value * 2.0;
        let is_valid = (0.0..=MOST).contains(&value) && halves.fract() == 0.0;
        if is_valid { Ok(Self { halves: halves as u32 }) } else { Err(Self::RULE) }
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        Self { halves: scores.map(|points| points.halves).sum() }
    }
}
