//! From a submission to its report: build it, run the lab's checks, gather the verdicts.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use crate::build::{self, BuildError};
use crate::checks::{self, Findings, Verdict};
use crate::conversation::{Failure, Subject};
use crate::process::{Connection, Runner};
use crate::{Check, CheckError, Lab, Report, Status};

pub(crate) const BUILDS: (&str, &str) = ("builds", "compiles");
const WORDING: (&str, &str) = ("wording", "uses the handout's messages");

/// A solution to judge.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Submission {
    /// A source file, a folder of them, or an executable.
    Path(PathBuf),
    /// A program and its arguments, run in the current folder.
    Command(OsString, Vec<OsString>),
}

/// How to judge. Start from `Options::default()` and set what differs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The instructor's files or folders. They are added to the build, replacing any of that name.
    pub with: Vec<PathBuf>,
    /// Whether to add the check `wording`.
    pub strict: bool,
    /// The ids of checks to leave out of the report.
    pub skip: Vec<String>,
    /// How long a reply may take: 5 seconds by default. A compiler or simulation gets at least 60.
    pub timeout: Duration,
    pub(crate) connection: Connection,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            with: Vec::new(),
            strict: false,
            skip: Vec::new(),
            timeout: Duration::from_secs(5),
            connection: Connection::BEST,
        }
    }
}

/// Builds `submission` in a temporary folder, plays it, and judges what it says.
///
/// This is not a sandbox: the submission runs with the caller's rights.
pub fn check(lab: Lab, submission: &Submission, options: &Options) -> Result<Report, CheckError> {
    let runner = Runner::new(options.timeout, options.connection)?;
    let launch = match build::prepare(submission, lab.handout().file_names, &options.with, &runner)
    {
        Ok(launch) => launch,
        Err(BuildError::Unjudged(error)) => return Err(error),
        Err(BuildError::Rejected(detail)) => {
            runner.finish()?;
            let mut report = skipped(lab, options, "The program must compile first.");
            let failure = Failure { detail, transcript: String::new() };
            report.checks.insert(0, to_check(BUILDS, Verdict::Fail(failure)));
            return Ok(report);
        }
    };

    let program = runner.program(launch);
    let subject = Subject::new(&program);
    let mut findings = Findings::default();
    (lab.handout().judge)(&subject, &mut findings);
    checks::judge_wording(lab.handout(), &subject, options.strict, &mut findings);
    findings.reveal_obstacle(&listed(lab, options).map(|check| check.0).collect::<Vec<_>>());

    drop(program);

    let mut report = gather(lab, options, |id| findings.verdict(id));
    report.notes.extend(findings.notes(|id| !options.skip.iter().any(|skipped| skipped == id)));
    report.notes.extend(runner.finish()?);
    Ok(report)
}

/// The ids and titles of the checks that a report on `lab` has.
pub(crate) fn listed(
    lab: Lab,
    options: &Options,
) -> impl Iterator<Item = (&'static str, &'static str)> {
    let all = lab.handout().checks.iter().copied().chain(options.strict.then_some(WORDING));
    all.filter(|(id, _)| !options.skip.iter().any(|skipped| skipped == id))
}

pub(crate) fn skipped(lab: Lab, options: &Options, reason: &str) -> Report {
    gather(lab, options, |_| Verdict::Skip(reason.to_owned()))
}

fn gather(lab: Lab, options: &Options, verdict: impl Fn(&str) -> Verdict) -> Report {
    let checks = listed(lab, options).map(|check| to_check(check, verdict(check.0))).collect();
    Report { checks, notes: Vec::new() }
}

fn to_check((id, title): (&'static str, &'static str), verdict: Verdict) -> Check {
    let (status, detail, transcript) = match verdict {
        Verdict::Pass => (Status::Pass, String::new(), String::new()),
        Verdict::Skip(reason) => (Status::Skip, reason, String::new()),
        Verdict::Fail(failure) => (Status::Fail, failure.detail, failure.transcript),
    };
    let [detail, transcript] = [detail, transcript].map(|text| lab_text::escape_lines(&text));
    Check { id, title, status, detail, transcript }
}
