//! Telling when a report should not be taken for a grade until a person has looked.

use std::path::{Path, PathBuf};

use lab_sources::{NO_MAIN, files_in, is_source, tells_of_a_choice};
use lab_text::{first_few, regex};

use crate::definition::BUILDS;
use crate::error::{CheckError, from_build};
use crate::report::{Report, Status};

/// Why a report may be no measure of the student's work. Each case holds a sentence for staff.
pub enum Doubt {
    /// The program that they meant may not be the one that was tried, or not all of it.
    Files(String),
    /// The machine failed the program.
    Machine(String),
    /// Confinement denied the program something, which it may have had good reason to want.
    Confinement(String),
}

/// Whether a `note` says that a verdict rests on something that was not shown.
pub fn asks_for_a_look(note: &str) -> bool {
    note.contains("by eye") || tells_of_a_choice(note)
}

/// Looks through the failed checks of `report` for a cause that is not the student's code.
pub(super) fn in_report(report: &Report, is_confined: bool) -> Option<Doubt> {
    let shortage = regex!(
        "No space left on device|Disk quota exceeded|Resource temporarily unavailable|unable to create native thread"
    );
    let denial = regex!("Permission denied|Operation not permitted|AccessDeniedException|EACCES");
    let missing_module = regex!(r"(No module named|Cannot find (module|package)) '[^'\n]*'");

    for check in report.checks.iter().filter(|check| check.status == Status::Fail) {
        let evidence = format!("{}\n{}", check.detail, check.transcript);
        if let Some(found) = shortage.find(&evidence) {
            return Some(Doubt::Machine(format!("The machine ran short: {}.", found.as_str())));
        }
        if is_confined && denial.is_match(&evidence) {
            return Some(Doubt::Confinement(format!(
                "The program was denied something under `{}`, perhaps only because it was confined.",
                check.id
            )));
        }
        if let Some(found) = missing_module.find(&evidence) {
            let cause =
                format!("{}: it was neither handed in nor found installed.", found.as_str());
            return Some(Doubt::Files(cause));
        }
        if check.id == BUILDS.name() {
            if check.detail.starts_with(NO_MAIN) {
                return Some(Doubt::Files(NO_MAIN.to_owned()));
            }
            if let Some(choice) = check.detail.lines().find(|line| tells_of_a_choice(line)) {
                return Some(Doubt::Files(format!("{choice} It does not compile.")));
            }
        }
    }
    let choice = report.notes.iter().find(|note| tells_of_a_choice(note));
    let earned_nothing = report.score() == 0.0 && !report.passed();
    choice.filter(|_| earned_nothing).map(|it| Doubt::Files(format!("{it} It earns nothing.")))
}

/// Says what was handed in at `path` instead, if it has no source but copies of the `instructors`.
///
/// A build would not always tell, since the instructor's files are sources too.
pub(super) fn lack_of_source(
    path: &Path,
    instructors: &[PathBuf],
) -> Result<Option<Doubt>, CheckError> {
    let files = match files_in(path) {
        Ok(files) => files,
        Err(error) => return Ok(Some(Doubt::Files(from_build(error.into())?))),
    };
    let given: Vec<PathBuf> =
        instructors.iter().flat_map(|path| files_in(path)).flatten().collect();
    let is_given = |file: &Path| given.iter().any(|other| other.file_name() == file.file_name());
    if files.iter().any(|file| is_source(file) && !is_given(file)) {
        return Ok(None);
    }
    let names = files.iter().filter_map(|file| Some(file.file_name()?.display().to_string()));
    Ok(Some(Doubt::Files(match &first_few(names)[..] {
        [] => "There is no source file of up to 1 MiB.".to_owned(),
        names => format!("There is no source file of their own, only {}.", names.join(", ")),
    })))
}
