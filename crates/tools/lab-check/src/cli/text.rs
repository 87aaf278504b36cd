//! The report for a person at a terminal.

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::AnsiColor;
use lab_text::escape;

use super::results::{CheckResults, SubmissionResult};
use crate::definition::BUILDS;
use crate::report::{Check, Report, Status};

/// Writes one submission in full, or a class as a table.
pub(super) fn render(results: &CheckResults) -> anyhow::Result<String> {
    Ok(match &results.entries[..] {
        // The error goes to stderr instead.
        [entry] if !results.is_class && entry.error.is_some() => String::new(),
        [entry] if !results.is_class => {
            title(results, entry) + &in_full(&entry.report, paint, evidence) + &still_to_do(results)
        }
        _ => class(results),
    })
}

/// Writes a line a check with the evidence under each failure, and then the notes and the totals.
pub(super) fn in_full(
    report: &Report,
    paint: fn(Status) -> String,
    explain: fn(&Check) -> String,
) -> String {
    let mut text = String::new();
    for (check, line) in check_lines(&report.checks, paint) {
        text += &line;
        if check.status == Status::Fail {
            text += &format!("\n{}\n", indent(&explain(check)));
        }
    }
    format!("{}\n\n{}{}", text.trim_end(), note_lines(report), totals(report))
}

/// Writes the line that says what was checked, and a blank one.
pub(super) fn title(results: &CheckResults, entry: &SubmissionResult) -> String {
    let name = if entry.name == "." { "this folder" } else { &entry.name };
    format!("Checking {} against the {} lab\n\n", escape(name), results.lab)
}

/// Gives each check with the line that has its verdict, as `paint` writes that. Columns are even.
pub(super) fn check_lines<'a>(
    checks: impl IntoIterator<Item = &'a Check> + Clone,
    paint: fn(Status) -> String,
) -> impl Iterator<Item = (&'a Check, String)> {
    let width = checks.clone().into_iter().map(|check| check.id.chars().count()).max().unwrap_or(0);
    checks.into_iter().map(move |check| {
        let hidden = if check.is_hidden { " (hidden)" } else { "" };
        (check, format!("{}  {:width$}  {}{hidden}\n", paint(check.status), check.id, check.title))
    })
}

/// Writes a line a note, and a blank line after any.
pub(super) fn note_lines(report: &Report) -> String {
    let mut text = String::new();
    for note in &report.notes {
        text += &format!("note  {note}\n");
    }
    if text.is_empty() { text } else { text + "\n" }
}

/// Writes the line that sums a report up.
pub(super) fn totals(report: &Report) -> String {
    let passed = report.count(Status::Pass);
    let failed = report.count(Status::Fail);
    let skipped = report.count(Status::Skip);
    let notes = notes(report).map_or(String::new(), |notes| format!(", {notes}"));
    let mut text = format!("{passed} passed, {failed} failed, {skipped} skipped{notes}.");
    // Otherwise the score is just the number of checks that passed.
    if report.checks.iter().any(|check| check.max_points() != 1.0 && check.id != BUILDS.name()) {
        text += &format!(" Score: {} of {}.", report.score(), report.max_score());
    }
    if skipped > 0 {
        text += " Skipped checks run once the failures are mended.";
    }
    text + "\n"
}

/// Writes a line a submission.
fn class(results: &CheckResults) -> String {
    let entries = &results.entries;
    let names: Vec<String> = entries.iter().map(|entry| escape(&entry.name)).collect();
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let mut text = String::new();
    for (name, SubmissionResult { report, error, .. }) in names.iter().zip(entries) {
        let (status, remark) = match error {
            Some(error) => (Status::Skip, format!("not judged: {error}")),
            None if report.passed() => (Status::Pass, notes(report).unwrap_or_default()),
            None => {
                let is_in_doubt = report.typed_notes.iter().any(|it| it.kind.explains_a_failure());
                let doubt = if is_in_doubt { " (perhaps not its fault)" } else { "" };
                (Status::Fail, failed_ids(report).join(", ") + doubt)
            }
        };
        let earned = report.score();
        let possible = report.max_score();
        let line = format!("{}  {name:width$}  {earned}/{possible}  {remark}", paint(status));
        text += &format!("{}\n", line.trim_end());
    }
    let passed = entries.iter().filter(|entry| entry.report.passed()).count();
    format!(
        "{text}\n{passed} of {} submissions passed. Check one alone for the details.\n{}",
        entries.len(),
        by_eye(results)
    )
}

/// Joins why a check did not pass to the conversation that shows it.
pub(super) fn evidence(check: &Check) -> String {
    let mut text = check.detail.clone();
    if !check.transcript.is_empty() {
        text += "\n\nOn the screen, with what was typed in «»:";
    }
    for line in check.transcript.lines() {
        text += &format!("\n| {line}");
    }
    text
}

/// Sets `text` in under a check's id, and ends each line.
pub(super) fn indent(text: &str) -> String {
    let mut indented = String::new();
    for line in text.lines() {
        indented += format!("      {line}").trim_end();
        indented.push('\n');
    }
    indented
}

/// Lists the checks that failed.
pub(super) fn failed_ids(report: &Report) -> Vec<&'static str> {
    let mut ids = Vec::new();
    for check in &report.checks {
        if check.status == Status::Fail {
            ids.push(check.id);
        }
    }
    ids
}

/// Writes the end of one submission's report: what to check by eye, and any lab that comes next.
pub(super) fn still_to_do(results: &CheckResults) -> String {
    by_eye(results) + results.next_lab.as_deref().unwrap_or_default()
}

/// Writes a line on what the handout grades and the checker cannot, if there is any such thing.
fn by_eye(results: &CheckResults) -> String {
    match &results.by_eye {
        Some(what) => format!("Running cannot show, so check by eye: {}.\n", escape(what)),
        None => String::new(),
    }
}

/// Counts the notes, if there are any.
fn notes(report: &Report) -> Option<String> {
    match report.notes.len() {
        0 => None,
        1 => Some("1 note".to_owned()),
        count => Some(format!("{count} notes")),
    }
}

/// Writes a status, in colour if stdout takes that.
pub(super) fn paint(status: Status) -> String {
    // On an old Windows console, asking also switches colour on.
    if AutoStream::auto(std::io::stdout()).current_choice() != ColorChoice::AlwaysAnsi {
        return status.to_string();
    }
    let colour = match status {
        Status::Pass => AnsiColor::Green,
        Status::Fail => AnsiColor::Red,
        Status::Skip => AnsiColor::Yellow,
    };
    let style = colour.on_default().bold();
    format!("{style}{status}{style:#}")
}
