//! The report for a person at a terminal.

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::AnsiColor;
use lab_text::escape;

use super::results::{Entry, Results};
use crate::definition::BUILDS;
use crate::lab::Lab;
use crate::report::{Report, Status};

/// Writes one submission in full, or a class as a table.
pub(super) fn render(results: &Results) -> anyhow::Result<String> {
    Ok(match &results.entries[..] {
        [entry] if !results.is_class => single(results.lab, entry),
        entries => class(results.lab, entries),
    })
}

/// Writes a line a check, with the evidence under each failure. An error goes to stderr instead.
fn single(lab: Lab, entry: &Entry) -> String {
    if entry.error.is_some() {
        return String::new();
    }
    let report = &entry.report;
    let width = report.checks.iter().map(|check| check.id.chars().count()).max().unwrap_or(0);
    let mut text = format!("Checking {} against the {lab} lab\n\n", escape(&entry.name));
    for check in &report.checks {
        let hidden = if check.is_hidden { " (hidden)" } else { "" };
        text += &format!("{}  {:width$}  {}{hidden}\n", paint(check.status), check.id, check.title);
        if check.status == Status::Fail {
            text += &format!("\n{}\n", indent(&evidence(&check.detail, &check.transcript)));
        }
    }
    text.truncate(text.trim_end().len());
    text += "\n\n";
    for note in &report.notes {
        text += &format!("note  {note}\n");
    }
    if !report.notes.is_empty() {
        text.push('\n');
    }
    let advice = if report.count(Status::Skip) > 0 {
        " Skipped checks run once the failures are mended."
    } else {
        ""
    };
    format!("{text}{}.{}{advice}\n{}", summary(report), score(report), by_eye(lab))
}

/// Writes a line a submission.
fn class(lab: Lab, entries: &[Entry]) -> String {
    let names: Vec<String> = entries.iter().map(|entry| escape(&entry.name)).collect();
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let mut text = String::new();
    for (name, Entry { report, error, .. }) in names.iter().zip(entries) {
        let (status, remark) = match error {
            Some(error) => (Status::Skip, format!("not judged: {error}")),
            None if report.passed() => (Status::Pass, notes(report).unwrap_or_default()),
            None => (Status::Fail, failed_ids(report).join(", ")),
        };
        let (earned, possible) = (report.score(), report.max_score());
        let line = format!("{}  {name:width$}  {earned}/{possible}  {remark}", paint(status));
        text += &format!("{}\n", line.trim_end());
    }
    let passed = entries.iter().filter(|entry| entry.report.passed()).count();
    format!(
        "{text}\n{passed} of {} submissions passed. Check one alone for the details.\n{}",
        entries.len(),
        by_eye(lab)
    )
}

/// Joins why a check did not pass to the conversation that shows it.
pub(super) fn evidence(detail: &str, transcript: &str) -> String {
    let mut text = detail.to_owned();
    if !transcript.is_empty() {
        text += "\n\nOn the screen, with what was typed in «»:";
    }
    for line in transcript.lines() {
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

/// Gives the score, unless it is just the number of checks that passed.
fn score(report: &Report) -> String {
    if report.checks.iter().all(|check| check.max_points() == 1.0 || check.id == BUILDS.name()) {
        return String::new();
    }
    format!(" Score: {} of {}.", report.score(), report.max_score())
}

/// Writes a line on what the handout grades and the checker cannot, if there is any such thing.
fn by_eye(lab: Lab) -> String {
    match &lab.definition().handout.settings.by_eye {
        Some(what) => format!("Running cannot show, so check by eye: {}.\n", escape(what)),
        None => String::new(),
    }
}

/// Counts the verdicts and the notes.
fn summary(report: &Report) -> String {
    let [passed, failed, skipped] =
        [Status::Pass, Status::Fail, Status::Skip].map(|status| report.count(status));
    let notes = notes(report).map_or(String::new(), |notes| format!(", {notes}"));
    format!("{passed} passed, {failed} failed, {skipped} skipped{notes}")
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
