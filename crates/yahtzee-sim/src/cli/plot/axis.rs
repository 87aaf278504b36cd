//! Axes and their ticks.

/// An axis on which the value `low` is at the pixel `start`, and `high` is at `end`.
pub(super) struct Axis {
    pub(super) low: f64,
    pub(super) high: f64,
    pub(super) start: f64,
    pub(super) end: f64,
}

impl Axis {
    /// Gives the pixel at which `value` lies.
    pub(super) fn pixel(&self, value: f64) -> f64 {
        self.start + (value - self.low) / (self.high - self.low) * (self.end - self.start)
    }
}

/// Picks three to six round values from `low` to `high`, each with its label.
pub(super) fn linear_ticks(low: f64, high: f64) -> Vec<(f64, String)> {
    let least_step = (high - low) / 6.0;
    let power = 10_f64.powf(least_step.log10().floor());
    let steps = [power, 2.0 * power, 5.0 * power];
    let step = steps.into_iter().find(|&step| step > least_step).unwrap_or(10.0 * power);
    let decimals = (-step.log10()).ceil() as usize;
    let mut ticks = Vec::new();
    for multiple in (low / step).ceil() as u32..=(high / step).floor() as u32 {
        let value = f64::from(multiple) * step;
        ticks.push((value, format!("{value:.decimals$}")));
    }
    ticks
}

/// Picks at most seven whole exponents from `low` to `high`, to label as powers of ten.
pub(super) fn log_ticks(low: f64, high: f64) -> impl Iterator<Item = u32> {
    let first = low.ceil() as u32;
    let last = high.floor() as u32;
    (first..=last).step_by((last - first) as usize / 7 + 1)
}
