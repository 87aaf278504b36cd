//! The command line. Internal: it may change in any release.

mod args;
mod csv;
mod gradescope;
mod json;
mod results;
mod submissions;
mod text;

use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressStyle};
use lab_cli::usage_error;
use rayon::prelude::*;

use crate::error::{CheckError, from_process};
use crate::judge::{self, check};
use crate::lab::Lab;
use crate::options::{Options, Submission};
pub use args::Args;
use args::Format;
use results::{Entry, Results};

/// Judges the submissions that `args` names.
pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let options = args.options().map_err(usage_error)?;
    let submissions = submissions::list(&args).map_err(usage_error)?;
    let count = submissions.len();
    if args.format == Format::Gradescope && count > 1 {
        return Err(usage_error(format!("--format gradescope takes one submission, not {count}")));
    }

    let results = Results {
        lab: args.lab,
        checks: judge::listed(args.lab, &options).iter().map(|&(id, _)| id).collect(),
        entries: judge_all(&args, &options, submissions)?,
        is_class: count > 1 || args.each.is_some(),
    };
    let render = match args.format {
        Format::Text => text::render,
        Format::Json => json::render,
        Format::Csv => csv::render,
        Format::Gradescope => gradescope::render,
    };
    lab_cli::print(render(&results)?)?;
    exit_status(&results.entries)
}

/// Judges the submissions side by side, and returns their entries in the order given.
fn judge_all(
    args: &Args,
    options: &Options,
    submissions: Vec<(String, Submission)>,
) -> anyhow::Result<Vec<Entry>> {
    ctrlc::set_handler(lab_process::interrupt)?;
    let style = ProgressStyle::with_template("{bar:30} {pos} of {len}  {eta} left")?;
    let bar = match submissions.len() {
        1 => ProgressBar::hidden(),
        count => ProgressBar::new(count as u64).with_style(style),
    };
    bar.tick();
    let judge_and_count = |(name, submission)| {
        let entry = judge_one(args.lab, name, &submission, options);
        bar.inc(1);
        entry
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.jobs.unwrap_or(0)).build()?;
    let entries =
        pool.install(|| submissions.into_par_iter().with_max_len(1).map(judge_and_count).collect());
    bar.finish_and_clear();
    Ok(entries)
}

fn judge_one(lab: Lab, name: String, submission: &Submission, options: &Options) -> Entry {
    let may_start = lab_process::check_interrupt().map_err(from_process);
    match may_start.and_then(|()| check(lab, submission, options)) {
        Ok(report) => Entry { name, report, error: None },
        Err(error) => {
            let mut report = judge::skipped(lab, options, "The submission was not judged.");
            report.notes.push(format!("Not judged: {error}"));
            Entry { name, report, error: Some(error.to_string()) }
        }
    }
}

/// Sums the entries up in a status. One that was not judged is an error.
fn exit_status(entries: &[Entry]) -> anyhow::Result<ExitCode> {
    if lab_process::check_interrupt().is_err() {
        lab_cli::tell(format!("error: {}", CheckError::Interrupted));
        return Ok(ExitCode::from(lab_cli::INTERRUPTED_STATUS));
    }
    let unjudged: Vec<_> =
        entries.iter().filter_map(|entry| Some((&entry.name, entry.error.as_ref()?))).collect();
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
