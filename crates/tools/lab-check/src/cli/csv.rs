//! The report for a spreadsheet.

use lab_text::csv_cell;

use super::results::{CheckResults, SubmissionResult};
use crate::definition::BUILDS;
use crate::report::Status;

/// Writes a row a submission, and a column a check.
pub(super) fn render(results: &CheckResults) -> anyhow::Result<String> {
    // Every report has the same checks, apart from `builds`.
    let mut ids = vec![BUILDS.name()];
    ids.extend(results.entries[0].report.checks.iter().map(|check| check.id));
    ids.dedup();
    let mut header = vec!["name", "passed"];
    header.extend(&ids);
    header.extend(["notes", "score", "max_score"]);

    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(header)?;
    for entry in &results.entries {
        let mut row = vec![csv_cell(&entry.name), entry.report.passed().to_string()];
        row.extend(ids.iter().map(|&id| status(entry, id).to_string()));
        row.push(csv_cell(&entry.report.notes.join("; ")));
        row.extend([entry.report.score(), entry.report.max_score()].map(|score| score.to_string()));
        writer.write_record(row)?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// Finds what goes in the column of the check `id`.
fn status(entry: &SubmissionResult, id: &str) -> Status {
    match entry.report.checks.iter().find(|check| check.id == id) {
        Some(check) => check.status,
        // Only `builds` can be missing from a report: it is there only when it failed.
        None if entry.error.is_some() => Status::Skip,
        None => Status::Pass,
    }
}
