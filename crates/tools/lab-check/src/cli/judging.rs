//! The part of a command line that says how to judge, which `check` and `grade` share.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{bail, ensure};
use lab_cli::number_in;
use lab_judges::FUNCTIONS;
use lab_process::Connection;

use crate::lab::Lab;
use crate::options::Options;
use crate::plan::{Plan, offered_checks};

// A doc comment here would replace the description of each command that has these options.
#[derive(Debug, clap::Args)]
#[expect(missing_docs)]
pub struct JudgingArgs {
    /// Add an instructor's file or folder to every build
    #[arg(long, value_name = "PATH")]
    pub(super) with: Vec<PathBuf>,
    /// Also require the handout's wording
    #[arg(long)]
    strict: bool,
    /// Also call the functions that the handout names
    #[arg(long)]
    functions: bool,
    /// Also judge the loops and the style that a built-in lab asks for
    #[arg(long)]
    code: bool,
    /// Go on until a range or a random outcome is proven, however long that takes
    #[arg(long)]
    thorough: bool,
    /// Leave out a check
    #[arg(long, value_name = "ID")]
    skip: Vec<String>,
    /// Leave out every check but this
    #[arg(long, value_name = "ID")]
    only: Vec<String>,
    /// How long a reply may take [default: 5, or as the lab file says]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    /// How many submissions to check at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = number_in(1..=256_usize))]
    pub(super) jobs: Option<usize>,
    /// Run a class's submissions with all your rights
    #[arg(long)]
    pub(super) unconfined: bool,
    /// For testing other systems' ways on this one
    #[arg(long, hide = true, value_parser = parse_connection)]
    connection: Option<Connection>,
    /// For comparing quick runs with fresh ones: start a new process for every run
    #[arg(long, hide = true)]
    fresh: bool,
    /// For testing an older kernel's ways on this one
    #[arg(long, hide = true, value_name = "VERSION")]
    pub(super) landlock: Option<u8>,
}

impl JudgingArgs {
    /// Makes the options, unless `--skip` or `--only` names an unknown check or leaves none.
    pub(super) fn options(&self, lab: Lab) -> anyhow::Result<Options> {
        let defaults = Options::default();
        let options = Options {
            with: self.with.clone(),
            strict: self.strict,
            functions: self.functions,
            code: self.code,
            skip: self.skip.clone(),
            only: self.only.clone(),
            timeout: self.timeout.unwrap_or(defaults.timeout),
            thorough: self.thorough,
            connection: self.connection.unwrap_or(defaults.connection),
            is_fresh_only: self.fresh,
            is_timeout_given: self.timeout.is_some(),
            ..defaults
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
                let is_rule = plan.lab.rule_checks().any(|(check, _)| check.id.name() == id);
                ensure!(!is_rule, "there is no check {id:?} without --code");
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

/// Reads the value of `--connection`.
fn parse_connection(text: &str) -> Result<Connection, &'static str> {
    match text {
        "watched" => Ok(Connection::Watched),
        "quiet" => Ok(Connection::Quiet),
        "pipes" => Ok(Connection::Pipes),
        _ => Err("expected watched, quiet or pipes"),
    }
}
