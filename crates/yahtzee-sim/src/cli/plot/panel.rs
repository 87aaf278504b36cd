//! One category's panel.

use super::axis::{linear_ticks, log_ticks, scale};
use super::{BAND, ESTIMATE, EXACT};
use crate::cli::convergence::FIRST_POINT;
use crate::cli::estimate::Estimates;
use crate::sampling::{Z_95, standard_error};

pub(super) const WIDTH: f64 = 310.0;
pub(super) const HEIGHT: f64 = 262.0;

// The edges of the plotting area.
const LEFT: f64 = 62.0;
const RIGHT: f64 = WIDTH - 10.0;
const TOP: f64 = 44.0;
const BOTTOM: f64 = HEIGHT - 52.0;

const GRID: &str = r##"stroke="#000" stroke-opacity="0.1""##;

/// Draws the category that is at `index` in each point.
pub(super) fn render(points: &[Estimates], last: &Estimates, index: usize) -> String {
    let result = last.categories[index];
    let exact = result.exact_percent;
    let band = |rolls, side: f64| (exact + side * Z_95 * standard_error(exact, rolls)).max(0.0);

    let percents = || points.iter().map(|point| point.categories[index].percent);
    let lowest = percents().fold(band(FIRST_POINT, -1.1), f64::min);
    let highest = percents().fold(band(FIRST_POINT, 1.1), f64::max);
    // The margin keeps an estimate of 0 off the frame.
    let margin = 0.04 * (highest - lowest);
    let y = scale((lowest - margin, highest + margin), (BOTTOM, TOP));
    let decades = ((FIRST_POINT as f64).log10(), (last.rolls as f64).log10());
    let x = scale(decades, (LEFT, RIGHT));

    let curve = |percent: &dyn Fn(&Estimates) -> f64| -> Vec<String> {
        let place = |point: &Estimates| (x((point.rolls as f64).log10()), y(percent(point)));
        points.iter().map(place).map(|(x, y)| format!("{x:.1},{y:.1}")).collect()
    };
    let estimate = curve(&|point| point.categories[index].percent).join(" ");
    let mut outline = curve(&|point| band(point.rolls, 1.0));
    outline.extend(curve(&|point| band(point.rolls, -1.0)).into_iter().rev());

    let mut svg = format!("<polygon points=\"{}\" {BAND}/>\n", outline.join(" "));
    for (percent, label) in linear_ticks(lowest, highest) {
        svg += &format!("<path d=\"M{LEFT} {:.1}H{RIGHT}\" {GRID}/>", y(percent));
        svg += &text(LEFT - 6.0, y(percent) + 4.5, r#"text-anchor="end""#, &label);
    }
    let centred = r#"text-anchor="middle""#;
    for (decade, label) in log_ticks(decades.0, decades.1) {
        svg += &format!("<path d=\"M{:.1} {TOP}V{BOTTOM}\" {GRID}/>", x(decade));
        svg += &text(x(decade), BOTTOM + 19.0, centred, &label);
    }
    svg += &format!(
        "<path d=\"M{LEFT} {TOP}V{BOTTOM}H{RIGHT}\" fill=\"none\" stroke=\"#555\"/>\n\
         <polyline points=\"{estimate}\" {ESTIMATE}/>\n\
         <path d=\"M{LEFT} {:.1}H{RIGHT}\" {EXACT}/>\n",
        y(exact)
    );

    let figures = format!("simulated {:.4}%, exact {exact:.4}%", result.percent);
    let upright = format!(r#"{centred} transform="rotate(-90)""#);
    svg += &text(LEFT, 18.0, r#"font-size="15" font-weight="bold""#, &result.category.to_string());
    svg += &text(LEFT, 35.0, r##"fill="#555""##, &figures);
    svg += &text(LEFT.midpoint(RIGHT), BOTTOM + 38.0, centred, "Rolls (log scale)");
    svg + &text(-TOP.midpoint(BOTTOM), 26.0, &upright, "Share of rolls (%)")
}

fn text(x: f64, y: f64, attributes: &str, content: &str) -> String {
    format!("<text x=\"{x:.1}\" y=\"{y:.1}\" {attributes}>{content}</text>\n")
}
