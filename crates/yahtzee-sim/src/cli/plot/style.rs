//! How each part of the plot is drawn, in the panels and in the legend.
//!
//! These are SVG attributes and not a style sheet, which word processors would ignore.

pub(super) const ESTIMATE: &str =
    r##"fill="none" stroke="#0b62a4" stroke-width="1.6" stroke-linejoin="round""##;
pub(super) const EXACT: &str = r##"stroke="#b4451c" stroke-width="1.3" stroke-dasharray="5 3""##;
pub(super) const BAND: &str = r##"fill="#f6e0d0""##;
pub(super) const GRID: &str = r##"stroke="#000" stroke-opacity="0.1""##;
