//! What a lab asks to be simulated, and how far chance takes its figures.

use std::fmt;
use std::ops::RangeInclusive;

use dice_core::Category;
use lab_dialogue::{Refusal, Variant};

use crate::yahtzee::odds::{self, exact};

/// How many rolls the built-in lab asks for.
const USUAL_ROLLS: u32 = 1_000_000;
/// Near 100 rolls a count reads as a percentage, and far past the top it overflows an `int`.
const ALLOWED_ROLLS: RangeInclusive<u32> = 200..=1_000_000_000;
/// A small count overshoots more often than the normal curve says. So many more hits cover that.
const HITS_FOR_SKEW: f64 = 6.0;

/// A simulation that a lab asks for. It prints as its number of rolls.
#[derive(Clone, Copy)]
pub(crate) struct Experiment {
    pub(crate) rolls: u32,
    /// Whether five of a kind is a full house, if the lab says.
    pub(crate) five_is_full_house: Option<bool>,
}

impl Experiment {
    /// Reads a lab's settings.
    pub(crate) fn of(variant: &Variant) -> Self {
        let rolls = variant.rolls.unwrap_or(USUAL_ROLLS);
        Self { rolls, five_is_full_house: variant.five_is_full_house }
    }

    /// Refuses a number of rolls that cannot be judged.
    pub(crate) fn validate(variant: &Variant) -> Result<(), Refusal> {
        let rolls = Self::of(variant).rolls;
        let reason = if rolls < *ALLOWED_ROLLS.start() {
            "There must be at least 200 rolls, or a count cannot be told from a percentage."
        } else if rolls > *ALLOWED_ROLLS.end() {
            "There can be at most 1,000,000,000 rolls, so that every count fits a 32-bit integer."
        } else {
            return Ok(());
        };
        Err(Refusal::new("rolls", reason))
    }

    /// Gives the right percentage. If either rule for a full house will do, the one nearer `value` wins.
    pub(crate) fn right(self, category: Category, value: f64) -> f64 {
        match (category, self.five_is_full_house) {
            (Category::FullHouse, Some(includes_five)) => odds::full_house(includes_five),
            _ => odds::nearest_right(category, value),
        }
    }

    /// Gives the percentage that failures name, which is the game's own unless the lab differs.
    pub(crate) fn expected(self, category: Category) -> f64 {
        self.right(category, exact(category))
    }

    /// Gives the percentage of full houses by the rule that the lab rejects, if it rejects one.
    pub(crate) fn rejected_full_house(self) -> Option<f64> {
        self.five_is_full_house.map(|includes_five| odds::full_house(!includes_five))
    }

    /// Gives what one roll adds to a percentage.
    pub(crate) fn one_roll(self) -> f64 {
        100.0 / f64::from(self.rolls)
    }

    /// Gives the standard error of a percentage in one run.
    pub(crate) fn standard_error(self, percent: f64) -> f64 {
        yahtzee_sim::standard_error(percent, self.rolls.into())
    }

    /// Gives how much further than its standard errors one run's percentage may be off.
    pub(crate) fn skew(self) -> f64 {
        if self.rolls < USUAL_ROLLS { HITS_FOR_SKEW * self.one_roll() } else { 0.0 }
    }

    /// Counts the runs that together make as many rolls as one run of the built-in lab.
    pub(crate) fn runs_for_a_million(self) -> usize {
        USUAL_ROLLS.div_ceil(self.rolls.max(1)) as usize
    }
}

impl fmt::Display for Experiment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rolls == USUAL_ROLLS {
            return f.write_str("a million rolls");
        }
        let mut digits = self.rolls.to_string();
        for place in (1..digits.len()).rev().skip(2).step_by(3) {
            digits.insert(place, ',');
        }
        write!(f, "{digits} rolls")
    }
}
