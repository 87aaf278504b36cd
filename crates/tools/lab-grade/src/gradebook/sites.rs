//! Each site's own rules: how to tell its header, and how to read its columns and its students.

mod blackboard;
mod brightspace;
mod canvas;
mod moodle;

use crate::download::Site;
use crate::gradebook::column::ColumnsAndPeople;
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
pub(crate) fn read(site: Site, header: &Record, records: &[Record]) -> ColumnsAndPeople {
    match site {
        Site::Canvas => canvas::read(header, records),
        Site::Moodle => moodle::read(header, records),
        Site::Blackboard => blackboard::read(header, records),
        Site::Brightspace => brightspace::read(header, records),
    }
}

/// Tells whether `text` in a grade's cell only says that there is no grade yet.
pub(crate) fn means_ungraded(site: Site, text: &str) -> bool {
    matches!(text, "" | "-") || (site == Site::Blackboard && blackboard::is_status(text))
}
