//! The convergence plot, as SVG: a page of six panels.

mod axis;
mod panel;
mod style;

use indicatif::HumanCount;

use self::style::{BAND, ESTIMATE, EXACT};
use super::estimate::Estimates;

const WIDTH: f64 = 3.0 * panel::WIDTH + 12.0;
const HEIGHT: f64 = TOP + 2.0 * panel::HEIGHT;
const TOP: f64 = 90.0;

/// Draws the whole page. `points` are in order of rolls, and `last` is the last of them.
pub(super) fn render(points: &[Estimates], last: &Estimates) -> String {
    let title =
        format!("Yahtzee odds by simulation: {} rolls of five dice", HumanCount(last.rolls));
    let source = format!("Seed {}, {} method", last.seed, last.method.name());
    let mut panels = String::new();
    for index in 0..last.categories.len() {
        let x = (index % 3) as f64 * panel::WIDTH;
        let y = TOP + (index / 3) as f64 * panel::HEIGHT;
        let panel = panel::render(points, last, index);
        panels += &format!("<g transform=\"translate({x} {y})\">\n{panel}</g>\n");
    }
    // The white sheet keeps it readable on a dark page.
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="13" fill="#222">
<title>{title}</title>
<rect width="{WIDTH}" height="{HEIGHT}" rx="6" fill="#fff"/>
<text x="16" y="28" font-size="18" font-weight="bold">{title}</text>
<text x="16" y="49" fill="#555">{source}</text>
<path d="M16 71h28" {ESTIMATE}/><text x="50" y="75">Estimate so far</text>
<path d="M168 71h28" {EXACT}/><text x="202" y="75">Exact value</text>
<rect x="300" y="64" width="28" height="14" {BAND}/><text x="334" y="75">Where 95% of estimates fall (normal approximation)</text>
{panels}</svg>
"##
    )
}
