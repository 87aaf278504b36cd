//! Why an export cannot be filled in.

use std::{fmt, io};

use crate::download::Site;

/// Why an export cannot be filled in. The message gives the cause and the fix, on one line, with
/// the file's text escaped. It does not name the file.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub(crate) enum GradebookError {
    /// The system could not read the file.
    #[error("the gradebook cannot be read: {0}")]
    Unreadable(io::Error),
    /// The path is that of a folder, a pipe or a device.
    #[error("the gradebook is a folder or a device; give the CSV file that the site exported")]
    NotAFile,
    /// The file has more than this many MiB.
    #[error("the gradebook is larger than {0} MiB; export only the column to fill")]
    TooLarge(u64),
    /// The file has no text.
    #[error("the gradebook is empty; export it again")]
    Empty,
    /// The file is an xlsx, ods or xls workbook, or some other zip.
    #[error("the gradebook is a workbook or a zip, not CSV; export it or save it as CSV")]
    Workbook,
    /// The file starts as UTF-16, but does not go on so.
    #[error("the gradebook's UTF-16 text is damaged or cut short; export it again")]
    DamagedText,
    /// The quotes of a cell that starts on this line do not pair up.
    #[error("line {0} of the gradebook has a stray quotation mark; mend it, or export it again")]
    StrayQuote(usize),
    /// No row is the header of a known site's export.
    #[error(
        "the gradebook is not an export with grades from Canvas, Blackboard or Brightspace, or a \
         Moodle assignment's grading worksheet; export one as CSV, in English if you can, and keep \
         its headers"
    )]
    UnknownSite,
    /// The export and the submissions are from different sites.
    #[error(
        "the gradebook is from {export}, but the submissions are from {download}; give the export \
         from {download}"
    )]
    OtherSite {
        /// Where the export is from.
        export: Site,
        /// Where the submissions are from.
        download: Site,
    },
    /// The export lacks the column of this name, by which students are told apart.
    #[error("the gradebook has no {0:?} column to find students by; export it again with that")]
    MissingColumn(&'static str),
    /// The export has a header but nobody under it.
    #[error("the gradebook lists no students; clear the site's filters, and export it again")]
    NoStudents,
    /// No column is for an assignment's points.
    #[error("the gradebook has no column for points; export it again with the assignment's points")]
    NoColumns,
    /// Any of the columns with these titles could be meant.
    #[error("the gradebook has several columns to fill; choose with --column: {}", list(.0))]
    SeveralColumns(Vec<String>),
    /// No column is the one asked for.
    #[error("the gradebook has no column {wanted:?} to fill; --column can be {}", list(.titles))]
    UnknownColumn {
        /// What was asked for.
        wanted: String,
        /// The titles to choose from.
        titles: Vec<String>,
    },
    /// The columns with these headers all have the title asked for.
    #[error("several columns share that title; give --column an id or a whole header: {}", list(.0))]
    SharedTitle(Vec<String>),
    /// The chosen column does not take a number of points.
    #[error("the gradebook's column {title:?} {reason}")]
    Unfillable {
        /// The column's title.
        title: String,
        /// The rest of the sentence: the cause and the fix.
        reason: String,
    },
}

/// Writes the message, since this is what `main` prints when `?` ends it.
impl fmt::Debug for GradebookError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Quotes each of `titles`, and joins them with commas.
fn list(titles: &[String]) -> String {
    let quoted: Vec<_> = titles.iter().map(|title| format!("{title:?}")).collect();
    quoted.join(", ")
}
