//! What a tally says about each category, and how far to trust it.

use dice_core::{Category, FullHouseRule, Roll};
use serde::Serialize;

use crate::Tally;

/// 95% of a normal distribution lies within this many standard deviations of its mean.
pub(super) const Z_95: f64 = 1.959_963_984_540_054;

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
            let (low, high) = wilson_interval(count, rolls);
            Estimate {
                category,
                count,
                percent: 100.0 * count as f64 / rolls as f64,
                low: 100.0 * low,
                high: 100.0 * high,
                exact_percent: 100.0 * f64::from(outcomes) / Roll::COUNT as f64,
            }
        });
        Self { rolls, seed, categories }
    }
}

/// How far from `exact_percent` the estimate from this many rolls typically lands.
pub(super) fn standard_error(exact_percent: f64, rolls: u64) -> f64 {
    (exact_percent * (100.0 - exact_percent) / rolls as f64).sqrt()
}

/// Wilson's 95% score interval. Unlike "estimate ± 2 standard errors", it still makes sense when a
/// category never came up.
fn wilson_interval(count: u64, rolls: u64) -> (f64, f64) {
    let (hits, trials, z_squared) = (count as f64, rolls as f64, Z_95 * Z_95);
    let centre = hits + z_squared / 2.0;
    let spread = Z_95 * (hits * (trials - hits) / trials + z_squared / 4.0).sqrt();
    let low = (centre - spread) / (trials + z_squared);
    let high = (centre + spread) / (trials + z_squared);
    // At 0% and 100%, rounding could leave the estimate just outside its own interval.
    (low.clamp(0.0, hits / trials), high.clamp(hits / trials, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Simulation;

    /// The score-method examples of Newcombe, "Two-sided confidence intervals for the single
    /// proportion", Statistics in Medicine 17 (1998).
    #[test]
    fn wilson_intervals_match_published_values() {
        for (count, rolls, expected) in [
            (81, 263, "0.2553 0.3662"),
            (15, 148, "0.0624 0.1605"),
            (0, 20, "0.0000 0.1611"),
            (1, 29, "0.0061 0.1718"),
        ] {
            let (low, high) = wilson_interval(count, rolls);
            assert_eq!(format!("{low:.4} {high:.4}"), expected);
        }
    }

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
