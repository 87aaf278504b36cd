use crate::escape_lines;

/// Writes `text` as a CSV cell that a spreadsheet will not run as a formula. Numbers stay numbers.
///
/// ```
/// assert_eq!(lab_text::csv_cell("=1+1"), "'=1+1");
/// assert_eq!(lab_text::csv_cell("-Infinity"), "'-Infinity");
/// assert_eq!(lab_text::csv_cell("-1.5E10"), "-1.5E10");
/// ```
pub fn csv_cell(text: &str) -> String {
    let cell = escape_lines(text);
    let is_number = cell.parse().is_ok_and(f64::is_finite);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) && !is_number {
        format!("'{cell}")
    } else {
        cell
    }
}
