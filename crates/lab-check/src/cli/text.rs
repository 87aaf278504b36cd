use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::AnsiColor;
use lab_text::escape;

use super::results::{Entry, Results, Score};
use crate::lab::Lab;
use crate::report::{Check, Report, Status};

/// Writes one submission in full, or a class as a table.
pub(super) fn render(results: &Results) -> anyhow::Result<String> {
    Ok(match &results.entries[..] {
        [entry] if !results.is_class => single(results.lab, entry),
        entries => class(results.lab, entries),
    })
}

fn single(lab: Lab, entry: &Entry) -> String {
    if entry.error.is_some() {
        return String::new();
    }
    let report = &entry.report;
    let width = report.checks.iter().map(|check| check.id.len()).max().unwrap_or(0);
    let mut text = format!("Checking {} against the {lab} lab\n\n", escape(&entry.name));
    for check in &report.checks {
        text += &format!("{}  {:width$}  {}\n", paint(check.status), check.id, check.title);
        if check.status == Status::Fail {
            let lines: Vec<String> = evidence(check)
                .lines()
                .map(|line| format!("      {line}").trim_end().to_owned())
                .collect();
            text += &format!("\n{}\n\n", lines.join("\n"));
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
    format!("{text}{}.{advice}\n{}\n", summary(report), by_eye(lab))
}

fn class(lab: Lab, entries: &[Entry]) -> String {
    let names: Vec<String> = entries.iter().map(|entry| escape(&entry.name)).collect();
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let mut text = String::new();
    for (name, Entry { report, error, .. }) in names.iter().zip(entries) {
        let failed = report.checks.iter().filter(|check| check.status == Status::Fail);
        let (status, remark) = match error {
            Some(error) => (Status::Skip, format!("not judged: {error}")),
            None if report.passed() => (Status::Pass, notes(report).unwrap_or_default()),
            None => (Status::Fail, failed.map(|check| check.id).collect::<Vec<_>>().join(", ")),
        };
        let Score { earned, possible } = Score::of_report(report);
        let line = format!("{}  {name:width$}  {earned}/{possible}  {remark}", paint(status));
        text += &format!("{}\n", line.trim_end());
    }
    let passed = entries.iter().filter(|entry| entry.report.passed()).count();
    format!(
        "{text}\n{passed} of {} submissions passed. Check one alone for the details.\n{}\n",
        entries.len(),
        by_eye(lab)
    )
}

/// Why a check did not pass, and the conversation that shows it.
pub(super) fn evidence(check: &Check) -> String {
    if check.transcript.is_empty() {
        return check.detail.clone();
    }
    let quoted: Vec<String> = check.transcript.lines().map(|line| format!("| {line}")).collect();
    format!("{}\n\nOn the screen, with what was typed in «»:\n{}", check.detail, quoted.join("\n"))
}

pub(super) fn by_eye(lab: Lab) -> String {
    format!("Running cannot show, so check by eye: {}.", lab.handout().by_eye)
}

fn summary(report: &Report) -> String {
    let [passed, failed, skipped] =
        [Status::Pass, Status::Fail, Status::Skip].map(|status| report.count(status));
    let notes = notes(report).map_or(String::new(), |notes| format!(", {notes}"));
    format!("{passed} passed, {failed} failed, {skipped} skipped{notes}")
}

fn notes(report: &Report) -> Option<String> {
    match report.notes.len() {
        0 => None,
        1 => Some("1 note".to_owned()),
        count => Some(format!("{count} notes")),
    }
}

fn paint(status: Status) -> String {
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
