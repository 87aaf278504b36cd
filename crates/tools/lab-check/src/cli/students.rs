//! What a student may be shown of a report: no hidden run, and no advice for staff.

use lab_build::Audience;

use super::text::{evidence, in_full};
use crate::advice::word_note;
use crate::report::{Check, Report, Status};

/// Writes a whole report as plain text.
pub fn for_student(report: &Report) -> String {
    let shown = Report { notes: shown_notes(report), ..report.clone() };
    in_full(&shown, |status| status.to_string(), shown_evidence)
}

/// Says why a check did not pass, unless that would give a hidden run away.
pub(super) fn shown_evidence(check: &Check) -> String {
    if check.is_detail_hidden && check.status == Status::Fail {
        "A hidden run failed.".to_owned()
    } else {
        check.evidence_for_student.clone().unwrap_or_else(|| evidence(check))
    }
}

/// Words the notes that are for the student too.
pub(super) fn shown_notes(report: &Report) -> Vec<String> {
    let mut shown = Vec::new();
    for note in report.notes_for_student.as_ref().unwrap_or(&report.typed_notes) {
        if note.is_for(Audience::Student) {
            shown.push(word_note(note, Audience::Student));
        }
    }
    shown
}
