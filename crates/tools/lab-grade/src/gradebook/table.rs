//! Finds the separator and the header of an export, and by those the site that it is from.

use crate::download::Site;
use crate::gradebook::error::GradebookError;
use crate::gradebook::record::{self, Record};
use crate::gradebook::sites;

/// What sites and spreadsheets put between cells.
const SEPARATORS: [u8; 4] = *b",;\t|";

/// How many rows may stand above the header, such as a title or Excel's `sep=;`.
const MOST_TITLE_ROWS: usize = 20;

/// How many bytes are searched for the header, so that a large file of another kind fails quickly.
const HEAD_BYTES: usize = 256 * 1024;

/// The cells of a known site's export.
#[derive(Debug)]
pub(crate) struct Table {
    /// Whose header it has.
    pub(crate) site: Site,
    /// What stands between its cells.
    separator: u8,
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
        for position in 0..records.len().min(MOST_TITLE_ROWS + 1) {
            if let Some(site) = sites::recognize(&records[position], records.get(position + 1)) {
                let header = records.drain(..=position).next_back()?;
                return Some(Self { site, separator, header, records });
            }
        }
        None
    }
}
