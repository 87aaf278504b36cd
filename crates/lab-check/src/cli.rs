//! The command line. Internal: it may change in any release.

mod args;
mod csv;
mod gradescope;
pub mod handout;
mod json;
mod lab_name;
pub mod new;
mod results;
mod schedule;
mod signals;
mod submissions;
mod text;
mod watch;

use std::process::ExitCode;

use lab_cli::usage_error;

use crate::error::{CheckError, from_process};
use crate::judge::{self, check};
use crate::lab::Lab;
use crate::options::Options;
use crate::plan::Plan;
pub use args::Args;
use args::Format;
use results::{Entry, Results};
use submissions::Named;

/// Judges the submissions that `args` names.
pub fn run(mut args: Args) -> anyhow::Result<ExitCode> {
    args.fill_in_submission().map_err(usage_error)?;
    signals::stop_runs_when_asked()?;
    if args.watch {
        return watch::run(&args);
    }
    let results = check_all(&args)?;
    let render = match args.format {
        Format::Text => text::render,
        Format::Json => json::render,
        Format::Csv => csv::render,
        Format::Gradescope => gradescope::render,
    };
    let printed = lab_cli::print(render(&results)?);
    // This comes first, since after a hang-up there is no terminal to print on.
    if lab_process::check_interrupt().is_err() {
        lab_cli::tell(format!("error: {}", CheckError::Interrupted));
        return Ok(ExitCode::from(lab_cli::INTERRUPTED_STATUS));
    }
    printed?;
    exit_status(&results.entries)
}

/// Loads the lab, and judges every submission.
fn check_all(args: &Args) -> anyhow::Result<Results> {
    let lab = args.lab.load().map_err(usage_error)?;
    let options = args.options(lab).map_err(usage_error)?;
    let submissions = submissions::list(args).map_err(usage_error)?;
    let count = submissions.len();
    if args.format == Format::Gradescope && count > 1 {
        return Err(usage_error(format!("--format gradescope takes one submission, not {count}")));
    }
    let plan = Plan::new(lab, &options);
    Ok(Results {
        lab,
        checks: plan.checks.iter().map(|check| check.id).collect(),
        by_eye: results::left_to_the_eye(&plan),
        entries: judge_all(lab, &options, &submissions, args.jobs)?,
        is_class: count > 1 || args.each.is_some(),
    })
}

/// Judges the submissions side by side, and returns their entries in the order given.
fn judge_all(
    lab: Lab,
    options: &Options,
    submissions: &[Named],
    jobs: Option<usize>,
) -> anyhow::Result<Vec<Entry>> {
    let outcomes = schedule::judge_all(submissions, jobs, |named| {
        lab_process::check_interrupt().map_err(from_process)?;
        check(lab, &named.submission, options)
    })?;

    let mut entries = Vec::new();
    for (named, outcome) in submissions.iter().zip(outcomes) {
        let name = named.name.clone();
        entries.push(match outcome {
            Ok(report) => Entry { name, report, error: None },
            Err(error) => {
                let mut report =
                    judge::skipped(&Plan::new(lab, options), "The submission was not judged.");
                report.notes.push(format!("Not judged: {error}"));
                Entry { name, report, error: Some(error) }
            }
        });
    }
    Ok(entries)
}

/// Sums the entries up in a status. One that was not judged is an error.
fn exit_status(entries: &[Entry]) -> anyhow::Result<ExitCode> {
    let mut unjudged = Vec::new();
    for entry in entries {
        if let Some(error) = &entry.error {
            unjudged.push((&entry.name, error));
        }
    }
    match unjudged[..] {
        [] if entries.iter().all(|entry| entry.report.passed()) => Ok(ExitCode::SUCCESS),
        [] => Ok(ExitCode::FAILURE),
        [(name, error)] => Err(usage_error(format!("{name} was not judged: {error}"))),
        [(name, error), ..] => Err(usage_error(format!(
            "{} submissions were not judged, {name} first: {error}",
            unjudged.len()
        ))),
    }
}
