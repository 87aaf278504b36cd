//! Telling when a report should not be taken for a grade until a person has looked.

use std::fs;
use std::path::{Path, PathBuf};

use lab_build::{Audience, Note, NoteKind, Rejection, RejectionKind, files_in};
use lab_code::is_source;
use lab_process::CauseKind;
use lab_text::first_few;

use crate::advice::{OTHER_VERSION, word_note};
use crate::error::{CheckError, from_build};
use crate::report::{Check, Report};

/// Why a report may be no measure of the student's work. Each case holds a sentence for staff.
pub enum Doubt {
    /// The program that they meant may not be the one that was tried, or not all of it.
    Files(String),
    /// The machine failed the program.
    Machine(String),
    /// Confinement denied the program something, which it may have had good reason to want.
    Confinement(String),
    /// The program reads a console, and was given pipes.
    Console(String),
    /// The program may be written for a newer compiler or interpreter, or for another one.
    Toolchain(String),
}

/// Words the notes which say that a verdict rests on something that was not shown.
pub(super) fn notes_to_review(report: &Report) -> Vec<String> {
    let mut notes = Vec::new();
    for note in &report.typed_notes {
        if matches!(note.kind, NoteKind::NeedsReview | NoteKind::ChosenProgram) {
            notes.push(word_note(note, Audience::Staff));
        }
    }
    notes
}

/// Looks through `report` for a cause of failure that is not the student's code.
pub(super) fn in_report(report: &Report, is_confined: bool) -> Option<Doubt> {
    if let Some(doubt) = in_checks(report, is_confined) {
        return Some(doubt);
    }
    if let Some(doubt) = report.rejection.as_ref().and_then(in_rejection) {
        return Some(doubt);
    }
    if let Some(doubt) = report.typed_notes.iter().find_map(in_note) {
        return Some(doubt);
    }
    if earns_nothing_by_running(report) {
        if let Some(left_out) = find_note(&report.typed_notes, NoteKind::TooLarge) {
            return Some(Doubt::Files(format!("{left_out} The rest earns nothing.")));
        }
        let choice = find_note(&report.typed_notes, NoteKind::ChosenProgram)?;
        return Some(Doubt::Files(format!("{choice} The one checked earns nothing.")));
    }
    None
}

/// Whether `report` has failures and no points.
pub fn earns_nothing(report: &Report) -> bool {
    report.score() == 0.0 && !report.passed()
}

/// Whether `report` has failures, and no points but those of rules, which any tidy program may earn.
pub fn earns_nothing_by_running(report: &Report) -> bool {
    let has_points = report.checks.iter().any(|check| !check.is_rule && check.points() > 0.0);
    let has_runs = report.checks.iter().any(|check| !check.is_rule);
    earns_nothing(report) || (has_runs && !has_points && !report.passed())
}

/// Finds the first doubt that a failed check of `report` raises by itself.
pub(super) fn in_checks(report: &Report, is_confined: bool) -> Option<Doubt> {
    report.checks.iter().find_map(|check| in_check(check, is_confined))
}

/// Doubts a failed check if its compiler or runtime blamed something outside the program.
fn in_check(check: &Check, is_confined: bool) -> Option<Doubt> {
    let cause = check.cause.as_ref()?;
    Some(match cause.kind {
        CauseKind::Shortage => Doubt::Machine(format!("The machine ran short: {}.", cause.words)),
        CauseKind::Denial if is_confined => Doubt::Confinement(format!(
            "The program was denied something under `{}`, perhaps only because it was confined.",
            check.id
        )),
        CauseKind::Missing => {
            Doubt::Files(format!("It needs something that is not here. {}", cause.line))
        }
        CauseKind::VisualCPlusPlus => Doubt::Files(format!("{} needs Visual C++.", cause.words)),
        CauseKind::OtherVersion => {
            Doubt::Toolchain(format!("{OTHER_VERSION} This one says: {}", cause.line))
        }
        _ => return None,
    })
}

/// Doubts a report that has this `note`, if that tells why a correct program might fail.
fn in_note(note: &Note) -> Option<Doubt> {
    match note.kind {
        NoteKind::NeedsConsole => Some(Doubt::Console(note.text.clone())),
        NoteKind::MayBeDenied => Some(Doubt::Confinement(note.text.clone())),
        NoteKind::MayNeedNewerTools => Some(Doubt::Toolchain(note.text.clone())),
        _ => None,
    }
}

/// Doubts a rejection if the student may have meant another file to be the program.
fn in_rejection(rejection: &Rejection) -> Option<Doubt> {
    if rejection.kind == RejectionKind::NoMain {
        return Some(Doubt::Files(rejection.reason.clone()));
    }
    if let Some(left_out) = find_note(&rejection.notes, NoteKind::TooLarge) {
        return Some(Doubt::Files(format!("{left_out} The rest does not compile.")));
    }
    let choice = find_note(&rejection.notes, NoteKind::ChosenProgram)?;
    Some(Doubt::Files(format!("{choice} The one checked does not compile.")))
}

/// Words the first of the `notes` that is of this `kind`.
fn find_note(notes: &[Note], kind: NoteKind) -> Option<String> {
    let note = notes.iter().find(|note| note.kind == kind)?;
    Some(word_note(note, Audience::Staff))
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
        Err(error) => return Ok(Some(Doubt::Files(from_build(error)?.reason))),
    };
    let given: Vec<PathBuf> =
        instructors.iter().flat_map(|path| files_in(path)).flatten().collect();
    if files.iter().any(|file| is_own_source(file, &given)) {
        return Ok(None);
    }
    let names = files.iter().filter_map(|file| Some(file.file_name()?.display().to_string()));
    let lack = match &first_few(names)[..] {
        [] => "They handed in no file, unless it is hidden, build output or over 1 MiB.".to_owned(),
        names => format!("They handed in no source code to grade, only {}.", names.join(", ")),
    };
    Ok(Some(Doubt::Files(lack)))
}

/// Whether `file` is source code, and does not have the name of one that the instructor has `given`.
fn is_own_source(file: &Path, given: &[PathBuf]) -> bool {
    let is_given = given.iter().any(|other| other.file_name() == file.file_name());
    is_source(file) && !is_given && !is_document(file)
}

/// Whether `file` is a PDF, rich text or a Word document, whatever its name says.
fn is_document(file: &Path) -> bool {
    let bytes = fs::read(file).unwrap_or_default();
    ["%PDF", "{\\rtf", "PK\x03\x04"].iter().any(|start| bytes.starts_with(start.as_bytes()))
}
