//! How far to trust a percentage that was found by rolling.

use std::ops::RangeInclusive;

/// 95% of estimates fall within this many [standard errors](standard_error) of the exact figure.
pub(crate) const Z_95: f64 = 1.959_963_984_540_054;

/// How far from `exact_percent` an estimate from this many rolls typically lands, in percent.
///
/// ```
/// assert_eq!(yahtzee_sim::standard_error(50.0, 100), 5.0);
/// ```
pub fn standard_error(exact_percent: f64, rolls: u64) -> f64 {
    (exact_percent * (100.0 - exact_percent) / rolls as f64).sqrt()
}

/// The percentages that are plausible for something that came up `count` times in `rolls`.
///
/// This is Wilson's 95% interval, which makes sense even for a count of 0. Both ends are NaN if
/// there were no rolls, or fewer than `count`.
///
/// ```
/// assert!(yahtzee_sim::confidence_interval(45, 100).contains(&50.0));
/// assert!(!yahtzee_sim::confidence_interval(450, 1000).contains(&50.0));
/// ```
pub fn confidence_interval(count: u64, rolls: u64) -> RangeInclusive<f64> {
    if rolls == 0 || count > rolls {
        return f64::NAN..=f64::NAN;
    }
    let hits = count as f64;
    let trials = rolls as f64;
    let z_squared = Z_95 * Z_95;
    let centre = hits + z_squared / 2.0;
    let spread = Z_95 * (hits * (trials - hits) / trials + z_squared / 4.0).sqrt();
    // At 0% and 100%, rounding could leave the estimate just outside its own interval.
    let low = ((centre - spread) / (trials + z_squared)).clamp(0.0, hits / trials);
    let high = ((centre + spread) / (trials + z_squared)).clamp(hits / trials, 1.0);
    100.0 * low..=100.0 * high
}
