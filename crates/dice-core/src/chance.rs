use std::cmp::Ordering;
use std::fmt;

/// An exact probability, as a fraction in lowest terms. It prints as `25/648`, and compares by size.
///
/// ```
/// use dice_core::{Category, FullHouseRule, Throws};
///
/// let chance = Category::FullHouse.chance(Throws::One, FullHouseRule::default());
/// assert_eq!((chance.numerator(), chance.denominator()), (25, 648));
/// assert_eq!(format!("{:.2}%", chance.percent()), "3.86%");
/// assert!(chance > Category::LargeStraight.chance(Throws::One, FullHouseRule::default()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chance {
    numerator: u64,
    denominator: u64,
}

impl Chance {
    /// Makes the fraction `wins / out_of`, and reduces it to lowest terms.
    pub(crate) fn new(wins: u64, out_of: u64) -> Self {
        let divisor = greatest_common_divisor(wins, out_of);
        Self { numerator: wins / divisor, denominator: out_of / divisor }
    }

    /// The top of the fraction: the 25 of `25/648`.
    pub fn numerator(self) -> u64 {
        self.numerator
    }

    /// The bottom of the fraction: the 648 of `25/648`. It is never 0.
    pub fn denominator(self) -> u64 {
        self.denominator
    }

    /// The chance as a percentage, from 0 to 100. Unlike the fraction, it may be rounded.
    pub fn percent(self) -> f64 {
        100.0 * self.numerator as f64 / self.denominator as f64
    }
}

impl Ord for Chance {
    fn cmp(&self, other: &Self) -> Ordering {
        // Multiplying across is exact, which dividing would not be.
        let left = u128::from(self.numerator) * u128::from(other.denominator);
        let right = u128::from(other.numerator) * u128::from(self.denominator);
        left.cmp(&right)
    }
}

impl PartialOrd for Chance {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}/{}", self.numerator, self.denominator))
    }
}

/// Finds the largest number that divides both `a` and `b`, by Euclid's algorithm.
fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
