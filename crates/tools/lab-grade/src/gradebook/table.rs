//! Finds the separator and the header of an export, and by those the site that it is from.

use crate::download::Site;
use crate::gradebook::column::Column;
use crate::gradebook::error::GradebookError;
use crate::gradebook::person::Person;
use crate::gradebook::record::{self, Record};
use crate::gradebook::sites::{blackboard, brightspace, canvas, moodle};

/// What sites and spreadsheets put between cells.
const SEPARATORS: [u8; 4] = *b",;\t|";

/// How many rows may stand above the header, such as a title or Excel's `sep=;`.
const MAX_TITLE_ROWS: usize = 20;

/// How many bytes are searched for the header, so that a large file of another kind fails quickly.
const HEAD_BYTES: usize = 256 * 1024;

/// The cells of a known site's export.
#[derive(Debug)]
pub(crate) struct Table {
    /// Whose header it has.
    pub(crate) site: Site,
    /// What stands between its cells.
    pub(crate) separator: u8,
    /// The row that names the columns.
    pub(crate) header: Record,
    /// The rows under the header that are not blank.
    pub(crate) records: Vec<Record>,
}

impl Table {
    /// Splits `text` at the separator that gives the widest header of a known site.
    pub(crate) fn find(text: &str) -> Result<Self, GradebookError> {
        let head = &text[..text.floor_char_boundary(HEAD_BYTES)];
        let trials = SEPARATORS.into_iter().filter_map(|separator| Self::split(head, separator));
        let widest = trials.max_by_key(|trial| trial.header.width());
        let table = widest.and_then(|trial| Self::split(text, trial.separator));
        let table = table.ok_or(GradebookError::UnknownSite)?;
        let mut rows = std::iter::once(&table.header).chain(&table.records);
        match rows.find_map(|record| record.stray_quote(text)) {
            Some(line) => Err(GradebookError::StrayQuote(line)),
            None => Ok(table),
        }
    }

    /// Splits `text` at `separator`, if one of the first rows is then a known header.
    fn split(text: &str, separator: u8) -> Option<Self> {
        let mut records = record::parse(text, separator);
        for position in 0..records.len().min(MAX_TITLE_ROWS + 1) {
            if let Some(site) = recognize(&records[position], records.get(position + 1)) {
                let header = records.drain(..=position).next_back()?;
                return Some(Self { site, separator, header, records });
            }
        }
        None
    }

    /// Lists the columns for assignments, and the students.
    pub(crate) fn read(&self) -> Result<(Vec<Column>, Vec<Person>), GradebookError> {
        let read = match self.site {
            Site::Canvas => canvas::read,
            Site::Moodle => moodle::read,
            Site::Blackboard => blackboard::read,
            Site::Brightspace => brightspace::read,
        };
        read(&self.header, &self.records)
    }

    /// Tells whether `text` in a grade's cell only says that there is no grade yet.
    pub(crate) fn means_ungraded(&self, text: &str) -> bool {
        matches!(text, "" | "-") || (self.site == Site::Blackboard && blackboard::is_status(text))
    }
}

/// Tells which site's header `row` is, if any.
fn recognize(row: &Record, next_row: Option<&Record>) -> Option<Site> {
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
