use std::collections::VecDeque;
use std::fmt;
use std::ops::RangeInclusive;

use dice_core::Generator;

/// Where each game's secret comes from: any fixed ones first, then random ones from a range.
///
/// ```
/// use guess_game::{Generator, Secrets};
///
/// let mut secrets = Secrets::new(1..=100, Generator::new())?.starting_with([33])?;
/// assert_eq!(secrets.draw(), 33);
/// assert!((1..=100).contains(&secrets.draw()));
/// # Ok::<(), guess_game::SecretsError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Secrets {
    min: i64,
    max: i64,
    fixed: VecDeque<i64>,
    generator: Generator,
}

/// Why [`Secrets`] could not be set up.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SecretsError {
    /// This range holds no number.
    #[error("the minimum, {}, must not be above the maximum, {}", .0.start(), .0.end())]
    EmptyRange(RangeInclusive<i64>),
    /// This fixed secret is not in this range.
    #[error("the secret {0} must be from {min} to {max}", min = .1.start(), max = .1.end())]
    OutOfRange(i64, RangeInclusive<i64>),
}

/// Writes the message, since this is what `main` prints when `?` ends it.
impl fmt::Debug for SecretsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Secrets {
    /// Makes a source of random secrets from `range`, both ends included.
    pub fn new(range: RangeInclusive<i64>, generator: Generator) -> Result<Self, SecretsError> {
        if range.is_empty() {
            return Err(SecretsError::EmptyRange(range));
        }
        let (min, max) = range.into_inner();
        Ok(Self { min, max, fixed: VecDeque::new(), generator })
    }

    /// Fixes the secrets of the next games, to replay an example run. Each must be in the range.
    pub fn starting_with(self, fixed: impl IntoIterator<Item = i64>) -> Result<Self, SecretsError> {
        let fixed: VecDeque<i64> = fixed.into_iter().collect();
        for &secret in &fixed {
            if !self.range().contains(&secret) {
                return Err(SecretsError::OutOfRange(secret, self.range()));
            }
        }
        Ok(Self { fixed, ..self })
    }

    /// The numbers that a secret may be, for telling the player before a game.
    pub fn range(&self) -> RangeInclusive<i64> {
        self.min..=self.max
    }

    /// Gives the next game's secret: the next fixed one, or a random one once those are used up.
    pub fn draw(&mut self) -> i64 {
        match self.fixed.pop_front() {
            Some(secret) => secret,
            None => self.generator.between(self.min, self.max),
        }
    }
}
