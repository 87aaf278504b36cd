//! The command line's words, and the options that they come to.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{bail, ensure};
use function_judge::FUNCTIONS;
use lab_cli::number_in;
use lab_file::USUAL_NAME;
use lab_process::Connection;

use super::lab_name::{LabName, LabNameParser};
use crate::lab::Lab;
use crate::options::Options;
use crate::plan::{Plan, offered_checks};

/// Left to itself, clap would put the submissions before the lab.
const USAGE: &str = "\
{command} <LAB> <PATH>... [OPTIONS]
       {command} <LAB> --each <DIR> [OPTIONS]
       {command} <LAB> [OPTIONS] -- <COMMAND>...
       {command} [OPTIONS]";

const EXAMPLES: &str = "\
This is not a sandbox: submissions run with your rights.

Examples:
  {command} --watch
  {command} twisty Twisty.java
  {command} yahtzee Yahtzee.java --with Die.java
  {command} meter.md meter.py --only refuses-a-penny
  {command} guess --each submissions --format csv > marks.csv
  {command} guess-simple -- ruby guess.rb";

/// Check a solution to a lab, written in any language
#[derive(Debug, clap::Parser)]
#[command(version, override_usage = USAGE, after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("submissions"))]
pub struct Args {
    /// The lab that it solves: a lab file, or the name of a built-in lab. Without one, this folder is checked against its lab.md
    #[arg(value_parser = LabNameParser, default_value = ".", hide_default_value = true)]
    pub(super) lab: LabName,
    /// Each is one submission: a source file, a folder of them, or an executable
    #[arg(value_name = "PATH", group = "submissions")]
    pub(super) paths: Vec<PathBuf>,
    /// Check each entry of this folder as one submission
    #[arg(long, value_name = "DIR", group = "submissions")]
    pub(super) each: Option<PathBuf>,
    /// Check what this command runs
    #[arg(last = true, group = "submissions")]
    pub(super) command: Vec<OsString>,
    /// Check again on every save, and show the first failure in full
    #[arg(long, conflicts_with_all = ["each", "command", "format", "jobs"])]
    pub(super) watch: bool,
    /// Add an instructor's file or folder to every build
    #[arg(long, value_name = "PATH", conflicts_with = "command")]
    pub(super) with: Vec<PathBuf>,
    /// Also require the handout's wording
    #[arg(long)]
    pub(super) strict: bool,
    /// Also call the functions that the handout names
    #[arg(long)]
    functions: bool,
    /// Go on until a range or a random outcome is proven, however long that takes
    #[arg(long)]
    thorough: bool,
    /// Leave out a check
    #[arg(long, value_name = "ID")]
    pub(super) skip: Vec<String>,
    /// Leave out every check but this
    #[arg(long, value_name = "ID")]
    only: Vec<String>,
    /// How long a reply may take [default: 5, or as the lab file says]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    /// How many submissions to check at once [default: one for each core]
    #[arg(long, value_name = "N", conflicts_with = "command", value_parser = number_in(1..=256_usize))]
    pub(super) jobs: Option<usize>,
    /// How to write the report
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub(super) format: Format,
    /// For testing other systems' ways on this one
    #[arg(long, hide = true, value_parser = parse_connection)]
    connection: Option<Connection>,
}

/// The ways to write a report.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub(super) enum Format {
    Text,
    Json,
    Csv,
    Gradescope,
}

impl Args {
    /// Takes a folder with a `lab.md` for the submission too, if no other is named.
    pub(super) fn fill_in_submission(&mut self) -> anyhow::Result<()> {
        if !self.paths.is_empty() || self.each.is_some() || !self.command.is_empty() {
            return Ok(());
        }
        let folder = self.lab.as_path().to_owned();
        if folder.join(USUAL_NAME).is_file() {
            self.lab = LabName::File(folder.clone());
            self.paths.push(folder);
            return Ok(());
        }
        if Path::new(USUAL_NAME).is_file() {
            bail!(
                "this folder has a lab.md, so leave out {folder:?}: `labs check` checks the whole folder"
            );
        } else if Path::new("..").join(USUAL_NAME).is_file() {
            bail!("the lab.md is in the folder above; type `cd ..` first");
        }
        let missing = if folder == Path::new(".") {
            "there is no lab.md in this folder"
        } else {
            "a lab and a solution are both required"
        };
        bail!(
            "{missing}\nGo into a folder that `labs new` made, or name a lab and a solution: labs check twisty Twisty.java"
        )
    }

    /// Lists the files and folders that it names, and that a verdict depends on.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        [&self.paths[..], &self.with[..], self.lab.file().as_slice()].concat()
    }

    /// Makes the options, unless `--skip` or `--only` names an unknown check or leaves none.
    pub(super) fn options(&self, lab: Lab) -> anyhow::Result<Options> {
        let defaults = Options::default();
        let options = Options {
            with: self.with.clone(),
            strict: self.strict,
            functions: self.functions,
            skip: self.skip.clone(),
            only: self.only.clone(),
            timeout: self.timeout.unwrap_or(defaults.timeout),
            thorough: self.thorough,
            connection: self.connection.unwrap_or(defaults.connection),
            is_timeout_given: self.timeout.is_some(),
        };
        let plan = Plan::new(lab, &options);
        let ids: Vec<&str> =
            offered_checks(plan.lab, &options).iter().map(|check| check.id.name()).collect();
        for (purpose, named) in [("skip", &self.skip), ("keep", &self.only)] {
            if let Some(id) = named.iter().find(|id| !ids.contains(&id.as_str())) {
                let is_off = plan.lab.checks.iter().any(|check| check.id.name() == id);
                ensure!(
                    !is_off || id != FUNCTIONS.name(),
                    "there is no check {id:?} without --functions"
                );
                bail!("there is no check {id:?} to {purpose}; the checks are {}", ids.join(", "));
            }
        }
        let cause = if self.skip.is_empty() { "the lab file's `skip`" } else { "--skip" };
        ensure!(!plan.checks.is_empty(), "{cause} leaves nothing to check");
        Ok(options)
    }
}

/// Reads the value of `--timeout`.
pub(super) fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| lab_file::SECONDS.contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0.1 to 3600")
}

fn parse_connection(text: &str) -> Result<Connection, &'static str> {
    match text {
        "watched" => Ok(Connection::Watched),
        "quiet" => Ok(Connection::Quiet),
        "pipes" => Ok(Connection::Pipes),
        _ => Err("expected watched, quiet or pipes"),
    }
}
