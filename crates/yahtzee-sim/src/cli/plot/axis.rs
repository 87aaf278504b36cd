//! Scales and their ticks.

/// Maps the values `from..to` onto the pixels `start..end`.
pub(super) fn scale((from, to): (f64, f64), (start, end): (f64, f64)) -> impl Fn(f64) -> f64 {
    move |value| start + (value - from) / (to - from) * (end - start)
}

/// Three to six round values from `low` to `high`, with their labels.
pub(super) fn linear_ticks(low: f64, high: f64) -> impl Iterator<Item = (f64, String)> {
    let least_step = (high - low) / 6.0;
    let power = 10_f64.powf(least_step.log10().floor());
    let steps = [1.0, 2.0, 5.0].map(|factor| factor * power);
    let step = steps.into_iter().find(|&step| step > least_step).unwrap_or(10.0 * power);
    let decimals = (-step.log10()).ceil() as usize;
    ((low / step).ceil() as u32..=(high / step).floor() as u32).map(move |multiple| {
        let value = f64::from(multiple) * step;
        (value, format!("{value:.decimals$}"))
    })
}

/// At most seven powers of ten, as exponents with their labels.
pub(super) fn log_ticks(low: f64, high: f64) -> impl Iterator<Item = (f64, String)> {
    let (first, last) = (low.ceil() as usize, high.floor() as usize);
    (first..=last).step_by((last - first) / 7 + 1).map(|exponent| {
        (exponent as f64, format!(r#"10<tspan dy="-5" font-size="10">{exponent}</tspan>"#))
    })
}
