//! The grades, for a spreadsheet.

use std::io::{self, Write};

use lab_text::csv_cell;

use crate::results::{BUILDS, ClassResults, StudentResult};

/// Without this, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const BEFORE_CHECKS: [&str; 6] = ["student", "id", "late", "status", "score", "max_score"];
const AFTER_CHECKS: [&str; 2] = ["file", "notes"];

/// Writes a row a student, and a column a check.
pub(crate) fn write(results: &ClassResults, file: &mut impl Write) -> io::Result<()> {
    let mut ids = vec![BUILDS];
    ids.extend(results.checks.iter().map(|check| check.id));
    let mut header = BEFORE_CHECKS.map(String::from).to_vec();
    header.extend(ids.iter().map(|id| column_title(id)));
    header.extend(AFTER_CHECKS.map(String::from));

    file.write_all(BYTE_ORDER_MARK.as_bytes())?;
    let mut sheet = csv::Writer::from_writer(file);
    sheet.write_record(header)?;
    for entry in results.by_name() {
        let (status, score) = match entry.grade() {
            Some(report) => ("graded", report.score().to_string()),
            None => ("attention", String::new()),
        };
        let mut row = vec![entry.name.clone(), entry.id.clone(), entry.is_late.to_string()];
        row.extend([status.to_owned(), score, results.max_score.to_string()]);
        for id in &ids {
            row.push(entry.status(id).map(|status| status.to_string()).unwrap_or_default());
        }
        row.extend([entry.files.clone(), notes(entry)]);
        sheet.write_record(row.iter().map(|cell| csv_cell(cell)))?;
    }
    sheet.flush()
}

/// Gives the title of a check's column, which is its id unless another column has that title.
fn column_title(id: &str) -> String {
    let is_taken = BEFORE_CHECKS.contains(&id) || AFTER_CHECKS.contains(&id);
    if is_taken { format!("check:{id}") } else { id.to_owned() }
}

/// Joins all that is said of a student, with any reason for attention first.
fn notes(entry: &StudentResult) -> String {
    let mut notes = Vec::new();
    for concern in &entry.concerns {
        notes.extend([&concern.cause, concern.remedy.advice()]);
    }
    if entry.lacks_row {
        notes.push("The export has no row for this student.");
    }
    notes.extend(entry.notes.iter().map(String::as_str));
    notes.join(" ")
}
