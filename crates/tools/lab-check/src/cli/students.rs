//! What a student may be shown of a report: no hidden run, and no advice for staff.

use super::text::{check_lines, evidence, indent, note_lines, totals};
use crate::report::{Check, Report, Status};

/// What marks advice for whoever runs the checker. A student who gets a report has no command line.
const FOR_STAFF: [&str; 8] =
    ["--jobs", "--skip", "--strict", "--thorough", "--timeout", "--with", ": -- ", "by eye"];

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
        evidence(&without_staff_advice(&check.detail), &check.transcript)
    }
}

/// Lists the notes that are for the student too.
pub(super) fn shown_notes(report: &Report) -> Vec<String> {
    without_staff_advice(&report.notes.join("\n")).lines().map(str::to_owned).collect()
}

/// Cuts each line short at the first sentence, clause or aside that is meant for staff.
fn without_staff_advice(text: &str) -> String {
    let mut lines = Vec::new();
    for line in text.lines() {
        let mark = FOR_STAFF.iter().filter_map(|mark| line.find(mark)).min();
        let Some(mark) = mark.filter(|_| !line.starts_with(lab_samples::ARGUMENTS_LEAD)) else {
            lines.push(line.to_owned());
            continue;
        };
        let before = &line[..mark];
        if let Some(end) = [". ", "; ", " ("].iter().filter_map(|gap| before.rfind(gap)).max() {
            lines.push(format!("{}.", &line[..end]));
        }
    }
    lines.join("\n")
}

#[test]
fn advice_for_staff_is_left_out() {
    for (text, shown) in [
        ("range: 1 never came up. Try --thorough.", "range: 1 never came up."),
        ("range: 1 never came up; --thorough goes on. It is slow.", "range: 1 never came up."),
        ("range: 1 never came up (--thorough goes on)", "range: 1 never came up."),
        ("No source.\nFor another language, give the command: -- ruby a.rb", "No source."),
        ("hints: check by eye which way round they are.\nwording: fine", "wording: fine"),
        (
            "It said 3.\nIts arguments were: --timeout 5",
            "It said 3.\nIts arguments were: --timeout 5",
        ),
        ("a.c:3: error; in --tries\n\n  ^", "a.c:3: error; in --tries\n\n  ^"),
    ] {
        assert_eq!(without_staff_advice(text), shown);
    }
}
