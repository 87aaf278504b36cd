//! Telling when a report should not be taken for a grade until a person has looked.

use std::path::Path;

use lab_sources::{Language, SourceError, files_in, no_source};
use lab_text::{escape, regex};

use crate::error::{CheckError, from_build};
use crate::report::{Report, Status};

/// Says why `report` may be no measure of the student's work, if there is a reason.
pub fn doubt(report: &Report) -> Option<String> {
    report.lack_of_source.clone().or_else(|| refusal(report))
}

/// Whether a `note` says that a verdict rests on something that was not shown.
pub fn asks_for_a_look(note: &str) -> bool {
    note.contains("by eye") || note.contains("was checked, and not")
}

/// Says so if a check failed where the system refused the program something.
pub(super) fn refusal(report: &Report) -> Option<String> {
    let shortage = regex!(
        "No space left on device|Disk quota exceeded|Resource temporarily unavailable|unable to create native thread"
    );
    let denial = regex!("Permission denied|AccessDeniedException|EACCES");
    for check in report.checks.iter().filter(|check| check.status == Status::Fail) {
        let evidence = format!("{}\n{}", check.detail, check.transcript);
        if let Some(found) = shortage.find(&evidence) {
            return Some(format!("The machine may have run short: {}.", found.as_str()));
        }
        if denial.is_match(&evidence) {
            return Some(format!(
                "The program was denied something under `{}`, perhaps only because it was confined.",
                check.id
            ));
        }
    }
    None
}

/// Says what was handed in at `path` instead, if it has no source that can be built.
///
/// A build would not always tell, since the instructor's files are sources too.
pub(super) fn lack_of_source(path: &Path) -> Result<Option<String>, CheckError> {
    let is_source = |file: &Path| Language::of(file).or(Language::under_txt(file)).is_some();
    let lack: SourceError = match files_in(path) {
        Ok(files) if files.iter().any(|file| is_source(file)) => return Ok(None),
        Ok(files) => no_source(&files),
        Err(error) => error,
    };
    let detail = super::students::without_staff_advice(&from_build(lack.into())?);
    Ok(Some(escape(&detail.replace('\n', " "))))
}
