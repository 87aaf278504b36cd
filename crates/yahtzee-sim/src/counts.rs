//! The result of a run by either method, as the command line reports it.

use dice_core::{Category, FullHouseRule};

use crate::Tally;

/// How many rolls were made, and how many of them were in each category.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts {
    /// All the rolls.
    pub(crate) rolls: u64,
    /// In the order of [`Category::ALL`].
    pub(crate) categories: [u64; 6],
}

impl Counts {
    /// Sorts the rolls of `tally` into the categories.
    ///
    /// It goes through the tally once, and skips what never came up. Six calls of [`Tally::count`]
    /// would take longer than a million rolls do.
    pub(crate) fn of(tally: &Tally, rule: FullHouseRule) -> Self {
        let mut categories = [0; 6];
        for (roll, times) in tally.iter() {
            for (count, category) in categories.iter_mut().zip(Category::ALL) {
                if times > 0 && category.matches(roll, rule) {
                    *count += times;
                }
            }
        }
        Self { rolls: tally.total(), categories }
    }

    /// Makes one result of two, as rayon's `reduce` needs.
    pub(crate) fn merge(mut self, other: Self) -> Self {
        self += other;
        self
    }
}

impl std::ops::AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        self.rolls += other.rolls;
        for (count, more) in self.categories.iter_mut().zip(other.categories) {
            *count += more;
        }
    }
}
