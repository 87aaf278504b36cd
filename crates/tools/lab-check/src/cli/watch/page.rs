//! The report of `--watch`: a line a check, and then the first failure, all on one screen.

use anstream::adapter::strip_str;

use crate::cli::results::{CheckResults, SubmissionResult};
use crate::cli::text::{
    check_lines, evidence, indent, note_lines, paint, still_to_do, title, totals,
};
use crate::report::{Check, Report, Status};

/// However small the screen, this many lines of a failure's detail and of its transcript stay.
const FEWEST_LINES: usize = 4;

/// The room that a terminal has for a report.
#[derive(Clone, Copy)]
pub(super) struct ScreenSize {
    pub(super) columns: usize,
    pub(super) rows: usize,
}

/// Writes the report on `entry`. For want of `room` it drops the skipped checks, and then lines of the failure.
pub(super) fn render(
    results: &CheckResults,
    entry: &SubmissionResult,
    room: Option<ScreenSize>,
) -> String {
    let report = &entry.report;
    let full_head = head(results, entry, true);
    let Some(failed) = report.checks.iter().find(|check| check.status == Status::Fail) else {
        return format!("{full_head}{}{}", totals(report), still_to_do(results));
    };
    let mut text = full_head + &failure(report, failed, "");
    let Some(room) = room else { return text };

    let short_head = head(results, entry, false);
    if !room.holds(&text) {
        text = short_head.clone() + &failure(report, failed, "");
    }
    let mut shortened = failed.clone();
    while !room.holds(&text) && drop_a_line(&mut shortened) {
        let remark = " (cut to fit; `labs check` shows it all)";
        text = short_head.clone() + &failure(report, &shortened, remark);
    }
    text
}

/// Writes the title, a line for each check, and the notes.
fn head(results: &CheckResults, entry: &SubmissionResult, shows_skipped: bool) -> String {
    let mut text = title(results, entry);
    for (check, line) in check_lines(&entry.report.checks, paint) {
        if shows_skipped || check.status != Status::Skip {
            text += &line;
        }
    }
    format!("{text}\n{}", note_lines(&entry.report))
}

/// Writes why one check `failed`, and then the totals.
fn failure(report: &Report, failed: &Check, remark: &str) -> String {
    let evidence = indent(&evidence(failed));
    format!("Start with {}{remark}:\n\n{evidence}\n{}", failed.id, totals(report))
}

/// Drops the transcript's first line, or else the detail's last. Returns whether one could be spared.
fn drop_a_line(check: &mut Check) -> bool {
    if check.transcript.lines().count() > FEWEST_LINES
        && let Some(end) = check.transcript.find('\n')
    {
        check.transcript.drain(..=end);
    } else if check.detail.lines().count() > FEWEST_LINES
        && let Some(end) = check.detail.rfind('\n')
    {
        check.detail.truncate(end);
    } else {
        return false;
    }
    true
}

impl ScreenSize {
    /// Whether `text` fits, once its long lines have wrapped.
    fn holds(self, text: &str) -> bool {
        let plain = strip_str(text).to_string();
        let rows = plain.lines().map(|line| line.chars().count().div_ceil(self.columns).max(1));
        rows.sum::<usize>() <= self.rows
    }
}

#[test]
fn on_a_small_screen_the_first_error_stays_in_sight() {
    let lab = "yahtzee".parse().unwrap();
    let mut report = crate::judge::skipped(&crate::plan::Plan::new(lab, &Default::default()), "");
    report.checks[0].status = Status::Fail;
    report.checks[0].detail = (1..=30).map(|line| format!("error {line}.\n")).collect();
    let entry = SubmissionResult { name: ".".to_owned(), report, error: None };
    let results =
        CheckResults { lab, by_eye: None, next_lab: None, entries: Vec::new(), is_class: false };

    let whole = render(&results, &entry, None);
    assert!(whole.contains("error 30.") && whole.contains("full-house"));
    let cut = render(&results, &entry, Some(ScreenSize { columns: 80, rows: 20 }));
    assert!(cut.contains("error 1.") && cut.contains("cut to fit") && !cut.contains("full-house"));
    assert_eq!(cut.lines().count(), 20);
}
