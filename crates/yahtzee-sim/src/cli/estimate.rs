//! What the counts say about each category, and how far to trust it.

use dice_core::{Category, Roll};
use serde::Serialize;

use super::method::{Method, Roller};
use crate::confidence_interval;
use crate::counts::Counts;

/// One category's result. `low` and `high` are the ends of its 95% interval, as percentages.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Estimate {
    #[serde(serialize_with = "super::format::serialize_category")]
    pub(super) category: Category,
    pub(super) count: u64,
    pub(super) percent: f64,
    pub(super) low: f64,
    pub(super) high: f64,
    pub(super) exact_percent: f64,
}

/// The results of some number of rolls.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Estimates {
    pub(super) rolls: u64,
    pub(super) seed: u64,
    pub(super) categories: [Estimate; 6],
    pub(super) method: Method,
}

impl Estimates {
    /// Works out the results of the `counts` that `roller` made.
    pub(super) fn new(counts: Counts, roller: Roller) -> Self {
        let rolls = counts.rolls;
        let categories = std::array::from_fn(|index| {
            let category = Category::ALL[index];
            let count = counts.categories[index];
            let outcomes = Roll::all().filter(|&roll| category.matches(roll, roller.rule)).count();
            let (low, high) = confidence_interval(count, rolls).into_inner();
            Estimate {
                category,
                count,
                percent: 100.0 * count as f64 / rolls as f64,
                low,
                high,
                exact_percent: 100.0 * outcomes as f64 / Roll::COUNT as f64,
            }
        });
        Self { rolls, seed: roller.seed, categories, method: roller.method }
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use dice_core::FullHouseRule;

    use super::*;

    /// Counts, for each category, the seeds out of 1,000 whose interval holds the exact figure.
    fn intervals_that_hold(method: Method) -> [i32; 6] {
        let mut roller = Roller { method, seed: 0, rule: FullHouseRule::TwoFaces, threads: 1 };
        let exact = Estimates::new(Counts::default(), roller).categories;
        let pool = roller.start_threads(50_000).unwrap();
        let mut held = [0; 6];
        for seed in 0..1000 {
            roller.seed = seed;
            let counts = roller.roll(&pool, 0..50_000, |_| ControlFlow::Continue(()));
            for (index, count) in counts.categories.into_iter().enumerate() {
                if confidence_interval(count, counts.rolls).contains(&exact[index].exact_percent) {
                    held[index] += 1;
                }
            }
        }
        held
    }

    #[test]
    fn about_95_percent_of_intervals_hold_the_exact_figure() {
        for method in [Method::Tally, Method::Sliced] {
            let held = intervals_that_hold(method);
            // 950, give or take three standard deviations.
            assert!(held.iter().all(|held| (929..=971).contains(held)), "{method:?}: {held:?}");
        }
    }
}
