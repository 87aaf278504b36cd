//! The command line. Internal: it may change in any release.

mod csv;
mod gradescope;
mod json;
mod submissions;
mod text;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::ProgressBar;
use lab_cli::{number_in, usage_error};
use rayon::prelude::*;

use crate::process::{Connection, INTERRUPTED};
use crate::{CheckError, Lab, Options, Report, Submission, check, judge};

const EXAMPLES: &str = "\
This is not a sandbox: submissions run with your rights.

Examples:
  {command} twisty Twisty.java
  {command} yahtzee Yahtzee.java --with Die.java
  {command} guess --each submissions --format csv > marks.csv
  {command} guess-simple -- node guess.js";

/// Check a solution to a lab, written in any language
#[derive(Debug, clap::Parser)]
#[command(version, after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("submissions").required(true))]
pub struct Args {
    /// The lab that it solves
    #[arg(value_parser = PossibleValuesParser::new(Lab::all().map(|lab| lab.handout().name)).try_map(|name| name.parse::<Lab>()))]
    lab: Lab,
    /// Each is one submission: a source file, a folder of them, or an executable
    #[arg(value_name = "PATH", group = "submissions")]
    paths: Vec<PathBuf>,
    /// Check each entry of this folder as one submission
    #[arg(long, value_name = "DIR", group = "submissions")]
    each: Option<PathBuf>,
    /// Check what this command runs
    #[arg(last = true, group = "submissions")]
    command: Vec<OsString>,
    /// Add an instructor's file or folder to every build
    #[arg(long, value_name = "PATH", conflicts_with = "command")]
    with: Vec<PathBuf>,
    /// Also require the handout's wording
    #[arg(long)]
    strict: bool,
    /// Leave out a check
    #[arg(long, value_name = "ID")]
    skip: Vec<String>,
    /// How long a reply may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = parse_seconds)]
    timeout: Duration,
    /// How many submissions to check at once [default: one for each core]
    #[arg(long, value_name = "N", conflicts_with = "command", value_parser = number_in(1..=256_usize))]
    jobs: Option<usize>,
    /// How to write the report
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// For testing other systems' ways on this one
    #[arg(long, value_enum, hide = true, default_value_t = Connection::BEST)]
    connection: Connection,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Csv,
    Gradescope,
}

/// One submission's line in a report.
struct Entry {
    name: String,
    /// With every check skipped, if there is an `error`.
    report: Report,
    error: Option<String>,
}

/// Judges the submissions that `args` names.
pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let options = options(&args)?;
    let submissions = submissions::list(&args).map_err(usage_error)?;
    if args.format == Format::Gradescope && submissions.len() > 1 {
        return Err(usage_error(format!(
            "--format gradescope takes one submission, not {}",
            submissions.len()
        )));
    }

    let entries = judge_all(&args, &options, submissions)?;
    let is_class = entries.len() > 1 || args.each.is_some();
    let report = match args.format {
        Format::Text if is_class => text::class(args.lab, &entries),
        Format::Text => text::single(args.lab, &entries[0]),
        Format::Json => json::render(args.lab, &entries),
        Format::Csv => {
            csv::render(judge::listed(args.lab, &options).map(|check| check.0), &entries)?
        }
        Format::Gradescope => gradescope::render(args.lab, &entries[0]),
    };
    lab_cli::print(report)?;

    if INTERRUPTED.load(Relaxed) {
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

fn options(args: &Args) -> anyhow::Result<Options> {
    let Args { strict, timeout, connection, .. } = *args;
    let everything =
        Options { with: args.with.clone(), strict, skip: Vec::new(), timeout, connection };
    let ids: Vec<&str> = judge::listed(args.lab, &everything).map(|check| check.0).collect();
    if let Some(unknown) = args.skip.iter().find(|id| !ids.contains(&id.as_str())) {
        return Err(usage_error(format!(
            "there is no check {unknown:?} to skip; the checks are {}",
            ids.join(", ")
        )));
    }
    let options = Options { skip: args.skip.clone(), ..everything };
    if judge::listed(args.lab, &options).next().is_none() {
        return Err(usage_error("--skip leaves nothing to check"));
    }
    Ok(options)
}

fn judge_all(
    args: &Args,
    options: &Options,
    submissions: Vec<(String, Submission)>,
) -> anyhow::Result<Vec<Entry>> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed))?;
    let bar = match submissions.len() {
        1 => ProgressBar::hidden(),
        count => ProgressBar::new(count as u64).with_style(
            indicatif::ProgressStyle::with_template("{bar:30} {pos} of {len}  {eta} left")?,
        ),
    };
    bar.tick();
    let judge_one = |(name, submission): (String, Submission)| {
        let result = if INTERRUPTED.load(Relaxed) {
            Err(CheckError::Interrupted)
        } else {
            check(args.lab, &submission, options)
        };
        bar.inc(1);
        let error = result.as_ref().err().map(ToString::to_string);
        let report = result.unwrap_or_else(|error| {
            let mut report = judge::skipped(args.lab, options, "The submission was not judged.");
            report.notes.push(format!("Not judged: {error}"));
            report
        });
        Entry { name, report, error }
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.jobs.unwrap_or(0)).build()?;
    let entries =
        pool.install(|| submissions.into_par_iter().with_max_len(1).map(judge_one).collect());
    bar.finish_and_clear();
    Ok(entries)
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.1..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0.1 to 3600")
}
