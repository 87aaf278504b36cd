//! The report of `--watch`: a line a check, and then the first failure, all on one screen.

use anstream::adapter::strip_str;

use crate::cli::results::{Entry, Results};
use crate::cli::text::{by_eye, check_lines, evidence, indent, note_lines, paint, title, totals};
use crate::report::{Check, Status};

/// However small the screen, this many lines of a failure's detail and of its transcript stay.
const FEWEST_LINES: usize = 4;

/// The room that a terminal has for a report.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub(super) columns: usize,
    pub(super) rows: usize,
}

/// Writes the report on `entry`. For want of `room` it drops the skipped checks, and then lines of the failure.
pub(super) fn render(results: &Results, entry: &Entry, room: Option<Room>) -> String {
    let report = &entry.report;
    let head = |shows_skipped: bool| {
        let mut text = title(results, entry);
        for (check, line) in check_lines(report, paint) {
            if shows_skipped || check.status != Status::Skip {
                text += &line;
            }
        }
        format!("{text}\n{}", note_lines(report))
    };
    let Some(failed) = report.checks.iter().find(|check| check.status == Status::Fail) else {
        return format!("{}{}{}", head(true), totals(report), by_eye(results));
    };
    let page = |head: &str, failed: &Check, remark: &str| {
        let evidence = indent(&evidence(&failed.detail, &failed.transcript));
        format!("{head}Start with {}{remark}:\n\n{evidence}\n{}", failed.id, totals(report))
    };
    let fits = |text: &str| room.is_none_or(|room| room.holds(text));

    let mut text = page(&head(true), failed, "");
    let (short_head, mut shortened) = (head(false), failed.clone());
    if !fits(&text) {
        text = page(&short_head, failed, "");
    }
    while !fits(&text) && drop_a_line(&mut shortened) {
        text = page(&short_head, &shortened, " (cut to fit; `labs check` shows it all)");
    }
    text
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

impl Room {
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
    let entry = Entry { name: ".".to_owned(), report, error: None };
    let results =
        Results { lab, checks: Vec::new(), by_eye: None, entries: Vec::new(), is_class: false };

    let whole = render(&results, &entry, None);
    assert!(whole.contains("error 30.") && whole.contains("full-house"));
    let cut = render(&results, &entry, Some(Room { columns: 80, rows: 20 }));
    assert!(cut.contains("error 1.") && cut.contains("cut to fit") && !cut.contains("full-house"));
    assert_eq!(cut.lines().count(), 20);
}
