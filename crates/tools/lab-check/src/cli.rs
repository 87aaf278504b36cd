//! The command line. Internal: it may change in any release.

mod args;
mod as_user;
pub mod class;
mod csv;
mod doubt;
mod gradescope;
pub mod handout;
mod job;
mod json;
mod judging;
mod lab_name;
pub mod list;
mod live;
pub mod new;
mod next_lab;
mod results;
mod schedule;
mod signals;
mod students;
mod submissions;
mod text;
mod watch;

use std::process::ExitCode;

pub use args::Args;
use args::Format;
use job::Job;
use lab_cli::usage_error;
use results::SubmissionResult;

use crate::error::CheckError;

/// Does what [`lab_cli::main`] does, for an executable that can confine submissions.
pub fn main<A: clap::Parser>(run: impl FnOnce(A) -> anyhow::Result<ExitCode>) -> ExitCode {
    lab_process::start_if_asked();
    lab_cli::main(run)
}

/// Judges the submissions that `args` names.
pub fn run(mut args: Args) -> anyhow::Result<ExitCode> {
    args.fill_in_submission().map_err(usage_error)?;
    let job = Job::load(&args).map_err(|error| usage_error(format!("{error:#}")))?;
    // Not before now, or Ctrl-C could not end a wait for the lab file.
    signals::stop_runs_when_asked()?;
    if args.watch {
        return watch::run(&args, job.warm_javac().as_ref());
    }
    let results = job.run(None)?;
    let render = match args.format {
        Format::Text => text::render,
        Format::Json => json::render,
        Format::Csv => csv::render,
        Format::Gradescope => gradescope::render,
    };
    let printed = lab_cli::print(render(&results)?);
    // This comes first, since after a hang-up there is no terminal to print on.
    if lab_process::check_interrupt().is_err() {
        return signals::give_up(CheckError::Interrupted);
    }
    printed?;
    exit_status(&results.entries)
}

/// Sums the entries up in a status. One that was not judged is an error.
fn exit_status(entries: &[SubmissionResult]) -> anyhow::Result<ExitCode> {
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
