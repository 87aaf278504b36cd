//! Why an export cannot be filled in.

use std::io;

use crate::download::Site;

/// Why an export cannot be filled in. The message gives the cause and the fix, on one line, with
/// the file's text escaped. It does not name the file.
#[derive(Debug, thiserror::Error)]
pub(crate) enum GradebookError {
    #[error("the gradebook cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("the gradebook is a folder or a device; give the CSV file that the site exported")]
    NotAFile,
    #[error("the gradebook is larger than {0} MiB; export only the column to fill")]
    TooLarge(u64),
    #[error("the gradebook is empty; export it again")]
    Empty,
    #[error("the gradebook is a workbook or a zip, not CSV; export it or save it as CSV")]
    Workbook,
    #[error("the gradebook's UTF-16 text is damaged or cut short; export it again")]
    DamagedText,
    #[error("line {0} of the gradebook has a stray quotation mark; mend it, or export it again")]
    StrayQuote(usize),
    #[error(
        "the gradebook is not an export with grades from Canvas, Blackboard or Brightspace, or a \
         Moodle assignment's grading worksheet; export one as CSV, in English if you can, and keep \
         its headers"
    )]
    UnknownSite,
    #[error(
        "the gradebook is from {export}, but the submissions are from {download}; give the export \
         from {download}"
    )]
    OtherSite { export: Site, download: Site },
    #[error("the gradebook has no {0:?} column, which is needed; export it again with that")]
    MissingColumn(&'static str),
    #[error(
        "the gradebook has no OrgDefinedId or Username column, so Brightspace could not import \
         the scores; export it again with the Key Field set to Both"
    )]
    NoKeyColumn,
    #[error("the gradebook lists no students; clear the site's filters, and export it again")]
    NoStudents,
    #[error("the gradebook has no column for points; export it again with the assignment's points")]
    NoColumns,
    #[error("the gradebook has several columns to fill; choose with --column: {}", list(.0))]
    SeveralColumns(Vec<String>),
    #[error("the gradebook has no column {wanted:?} to fill; --column can be {}", list(.titles))]
    UnknownColumn { wanted: String, titles: Vec<String> },
    #[error("several columns share that title; give --column an id or a whole header: {}", list(.0))]
    SharedTitle(Vec<String>),
    #[error("the gradebook's column {title:?} {reason}")]
    Unfillable {
        title: String,
        /// The rest of the sentence: the cause and the fix.
        reason: String,
    },
}

/// Quotes each of `titles`, and joins them with commas.
fn list(titles: &[String]) -> String {
    let quoted: Vec<_> = titles.iter().map(|title| format!("{title:?}")).collect();
    quoted.join(", ")
}
