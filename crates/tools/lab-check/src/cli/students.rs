//! What a student may be shown of a report: no hidden run, and no advice for staff.

use lab_build::Audience;

use super::text::{check_lines, evidence, indent, note_lines, totals};
use crate::advice::word_note;
use crate::report::{Check, Report, Status};

/// Writes a whole report as plain text.
pub fn for_student(report: &Report) -> String {
    let mut text = String::new();
    for (check, line) in check_lines(report, |status| status.to_string()) {
        text += &line;
        if check.status == Status::Fail {
            text += &format!("\n{}\n", indent(&shown_evidence(check)));
        }
    }
    let shown = Report { notes: shown_notes(report), ..report.clone() };
    format!("{}\n\n{}{}", text.trim_end(), note_lines(&shown), totals(&shown))
}

/// Says why a check did not pass, unless that would give a hidden run away.
pub(super) fn shown_evidence(check: &Check) -> String {
    if check.is_detail_hidden && check.status == Status::Fail {
        "A hidden run failed.".to_owned()
    } else {
        evidence(check.detail_for_student.as_ref().unwrap_or(&check.detail), &check.transcript)
    }
}

/// Words the notes that are for the student too.
pub(super) fn shown_notes(report: &Report) -> Vec<String> {
    let mut shown = Vec::new();
    for note in &report.typed_notes {
        if note.is_for(Audience::Student) {
            shown.push(word_note(note, Audience::Student));
        }
    }
    shown
}
