//! What comparing a student's table with the key comes to.

/// What comparing a student's table with the key comes to.
pub(super) struct Verdict {
    /// The first, if there is any.
    pub(super) mistake: Option<Mistake>,
    /// How many of the key's required rows are matched.
    pub(super) score: usize,
}

/// A mistake, in words for the student.
pub(super) struct Mistake {
    /// As a spreadsheet numbers it.
    pub(super) row: usize,
    pub(super) message: String,
    /// What to say instead, if it turns out to be only a spreadsheet's doing.
    pub(super) as_rewrite: Option<String>,
}

/// The note on a `cell` in `row` that stands for what Java prints, or gives a variable.
pub(super) fn note_on_rewrite(row: usize, is_output: bool, real: &str, cell: &str) -> String {
    let verb = if is_output { "prints" } else { "gives" };
    format!(
        "In row {row} Java {verb} {real}, not {cell}. That is accepted, since spreadsheets rewrite numbers."
    )
}
