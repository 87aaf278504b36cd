//! The `--compare` table.

use indicatif::HumanCount;

use super::estimate::Estimates;
use super::format::table;
use crate::standard_error;

const HEADER: [&str; 6] = ["Category", "Count", "Simulated", "95% interval", "Exact", "Off by"];

/// Writes the table, and under it the options that repeat the run.
pub(super) fn render(estimates: &Estimates, repeat_with: &str) -> String {
    let mut rows = vec![HEADER.map(String::from).to_vec()];
    for estimate in estimates.categories {
        let error = estimate.percent - estimate.exact_percent;
        rows.push(vec![
            estimate.category.to_string(),
            HumanCount(estimate.count).to_string(),
            format!("{:.4}%", estimate.percent),
            format!("{:.4}% to {:7.4}%", estimate.low, estimate.high),
            format!("{:.4}%", estimate.exact_percent),
            format!("{:+.2} SE", error / standard_error(estimate.exact_percent, estimates.rolls)),
        ]);
    }
    format!(
        "{}\nSE: standard errors. About 1 figure in 20 is off by more than 2.\n\
         Repeat this run with {repeat_with}\n",
        table(&rows)
    )
}
