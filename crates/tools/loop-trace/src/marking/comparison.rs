//! What comparing a student's table with the key comes to.

use crate::steps::Column;

/// What comparing a student's table with the key comes to.
pub(crate) struct Verdict {
    /// The first, if there is any.
    pub(crate) mistake: Option<Mistake>,
    /// How many of the key's required rows are matched.
    pub(crate) score: usize,
}

/// A mistake, in words for the student.
pub(crate) struct Mistake {
    /// As a spreadsheet numbers it.
    pub(crate) row: usize,
    pub(crate) message: String,
    /// What to say instead, if it turns out to be only a spreadsheet's doing.
    pub(crate) as_rewrite: Option<String>,
}

/// The note on a `cell` in `row` that stands for what Java prints, or gives a variable.
pub(crate) fn note_on_rewrite(row: usize, column: Column, real: &str, cell: &str) -> String {
    let verb = if column == Column::Output { "prints" } else { "gives" };
    format!(
        "In row {row} Java {verb} {real}, not {cell}. That is accepted, since spreadsheets rewrite numbers."
    )
}
