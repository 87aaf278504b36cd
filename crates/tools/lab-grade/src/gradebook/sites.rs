//! Each site's own rules: how to tell its header, and how to read its columns and its students.

mod blackboard;
mod brightspace;
mod canvas;
mod moodle;

use crate::download::Site;
use crate::gradebook::column::Contents;
use crate::gradebook::error::GradebookError;
use crate::gradebook::number::is_number;
use crate::gradebook::record::Record;

/// Tells which site's header `row` is, if any.
pub(crate) fn recognize(row: &Record, next_row: Option<&Record>) -> Option<Site> {
    if canvas::is_header(row) {
        Some(Site::Canvas)
    } else if blackboard::is_header(row) {
        Some(Site::Blackboard)
    } else if brightspace::is_header(row) {
        Some(Site::Brightspace)
    } else if moodle::is_header(row, next_row) {
        Some(Site::Moodle)
    } else {
        None
    }
}

/// Lists the columns for assignments, and the students.
pub(crate) fn read(
    site: Site,
    header: &Record,
    records: &[Record],
) -> Result<Contents, GradebookError> {
    match site {
        Site::Canvas => Ok(canvas::read(header, records)),
        Site::Moodle => moodle::read(header, records),
        Site::Blackboard => blackboard::read(header, records),
        Site::Brightspace => brightspace::read(header, records),
    }
}

/// Tells whether `text` in a grade's cell only says that there is no grade yet.
pub(crate) fn means_ungraded(site: Site, text: &str) -> bool {
    matches!(text, "" | "-") || (site == Site::Blackboard && blackboard::is_status(text))
}

/// Finds the points in a grade's cell. Blackboard may put them after a status: `Needs Grading(6.00)`.
pub(crate) fn earlier_mark(text: &str) -> Option<&str> {
    let in_brackets = text.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let mark = in_brackets.map_or(text, |(_, mark)| mark.trim());
    if is_number(mark) { Some(mark) } else { None }
}
