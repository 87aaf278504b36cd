//! What a tally says about each category, and how far to trust it.

use dice_core::{Category, FullHouseRule, Roll};
use serde::Serialize;

use crate::{Tally, confidence_interval};

/// One category's result. All but the count are percentages.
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
}

impl Estimates {
    pub(super) fn new(tally: &Tally, seed: u64, rule: FullHouseRule) -> Self {
        let rolls = tally.total();
        let categories = Category::ALL.map(|category| {
            let (mut count, mut outcomes) = (0, 0);
            for (_, times) in tally.iter().filter(|&(roll, _)| category.matches(roll, rule)) {
                count += times;
                outcomes += 1;
            }
            let (low, high) = confidence_interval(count, rolls).into_inner();
            Estimate {
                category,
                count,
                percent: 100.0 * count as f64 / rolls as f64,
                low,
                high,
                exact_percent: 100.0 * f64::from(outcomes) / Roll::COUNT as f64,
            }
        });
        Self { rolls, seed, categories }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Simulation;

    #[test]
    fn about_95_percent_of_intervals_hold_the_exact_figure() {
        let mut held = [0; 6];
        for seed in 0..1000 {
            let tally = Simulation::new(50_000, seed).run().unwrap();
            let estimates = Estimates::new(&tally, seed, FullHouseRule::TwoFaces).categories;
            for (held, estimate) in held.iter_mut().zip(estimates) {
                *held +=
                    i32::from((estimate.low..=estimate.high).contains(&estimate.exact_percent));
            }
        }
        println!("intervals that held, of 1,000: {held:?}");
        // 950, give or take three standard deviations.
        assert!(held.iter().all(|held| (929..=971).contains(held)));
    }
}
