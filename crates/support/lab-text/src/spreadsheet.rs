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
    let starts_as_a_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    if starts_as_a_formula && !cell.parse().is_ok_and(f64::is_finite) {
        format!("'{cell}")
    } else {
        cell
    }
}
