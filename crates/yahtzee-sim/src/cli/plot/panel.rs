//! One category's panel.

use super::axis::{Axis, linear_ticks, log_ticks};
use super::style::{BAND, ESTIMATE, EXACT, GRID};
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

/// Draws the category that is at `index` in each point.
pub(super) fn render(points: &[Estimates], last: &Estimates, index: usize) -> String {
    let result = last.categories[index];
    let exact = result.exact_percent;

    let mut lowest = band_edge(exact, FIRST_POINT, -1.1);
    let mut highest = band_edge(exact, FIRST_POINT, 1.1);
    for point in points {
        lowest = lowest.min(point.categories[index].percent);
        highest = highest.max(point.categories[index].percent);
    }
    // The margin keeps an estimate of 0 off the frame.
    let margin = 0.04 * (highest - lowest);
    let y_axis = Axis { low: lowest - margin, high: highest + margin, start: BOTTOM, end: TOP };
    let x_axis = Axis { low: log(FIRST_POINT), high: log(last.rolls), start: LEFT, end: RIGHT };

    let mut estimate = Vec::new();
    let mut band_top = Vec::new();
    let mut band_bottom = Vec::new();
    for point in points {
        let x = x_axis.pixel(log(point.rolls));
        estimate.push(corner(x, y_axis.pixel(point.categories[index].percent)));
        band_top.push(corner(x, y_axis.pixel(band_edge(exact, point.rolls, 1.0))));
        band_bottom.push(corner(x, y_axis.pixel(band_edge(exact, point.rolls, -1.0))));
    }
    // The band's outline goes out along the top, and comes back along the bottom.
    band_bottom.reverse();
    let outline = [band_top, band_bottom].concat().join(" ");
    let estimate = estimate.join(" ");

    let mut svg = format!("<polygon points=\"{outline}\" {BAND}/>\n");
    for (percent, label) in linear_ticks(lowest, highest) {
        let y = y_axis.pixel(percent);
        svg += &format!("<path d=\"M{LEFT} {y:.1}H{RIGHT}\" {GRID}/>");
        svg += &text(LEFT - 6.0, y + 4.5, r#"text-anchor="end""#, &label);
    }
    let centred = r#"text-anchor="middle""#;
    for exponent in log_ticks(x_axis.low, x_axis.high) {
        let x = x_axis.pixel(f64::from(exponent));
        let label = format!(r#"10<tspan dy="-5" font-size="10">{exponent}</tspan>"#);
        svg += &format!("<path d=\"M{x:.1} {TOP}V{BOTTOM}\" {GRID}/>");
        svg += &text(x, BOTTOM + 19.0, centred, &label);
    }
    svg += &format!(
        "<path d=\"M{LEFT} {TOP}V{BOTTOM}H{RIGHT}\" fill=\"none\" stroke=\"#555\"/>\n\
         <polyline points=\"{estimate}\" {ESTIMATE}/>\n\
         <path d=\"M{LEFT} {:.1}H{RIGHT}\" {EXACT}/>\n",
        y_axis.pixel(exact)
    );

    let figures = format!("simulated {:.4}%, exact {exact:.4}%", result.percent);
    let upright = format!(r#"{centred} transform="rotate(-90)""#);
    svg += &text(LEFT, 18.0, r#"font-size="15" font-weight="bold""#, &result.category.to_string());
    svg += &text(LEFT, 35.0, r##"fill="#555""##, &figures);
    svg += &text(LEFT.midpoint(RIGHT), BOTTOM + 38.0, centred, "Rolls (log scale)");
    svg + &text(-TOP.midpoint(BOTTOM), 26.0, &upright, "Share of rolls (%)")
}

/// Gives an edge of the band in which 95% of estimates fall: `side` is 1 above, and -1 below.
fn band_edge(exact: f64, rolls: u64, side: f64) -> f64 {
    (exact + side * Z_95 * standard_error(exact, rolls)).max(0.0)
}

/// Gives the value of a number of rolls on the log axis.
fn log(rolls: u64) -> f64 {
    (rolls as f64).log10()
}

/// Writes one corner of a line or a polygon.
fn corner(x: f64, y: f64) -> String {
    format!("{x:.1},{y:.1}")
}

/// Writes a `<text>` element.
fn text(x: f64, y: f64, attributes: &str, content: &str) -> String {
    format!("<text x=\"{x:.1}\" y=\"{y:.1}\" {attributes}>{content}</text>\n")
}
