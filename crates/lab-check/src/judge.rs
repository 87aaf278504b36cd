//! From a submission to its report: build it, run the lab's checks, gather the verdicts.

use lab_build::{BuildError, Built};
use lab_dialogue::{CheckId, Failure, Settings, Subject, Variant, Verdict};
use lab_process::{Executable, ProcessError, Runner};
use lab_text::{escape, escape_lines};

use crate::error::{CheckError, from_process};
use crate::lab::Lab;
use crate::options::{Options, Submission};
use crate::report::{Check, Report, Status};
use crate::wording::{self, WORDING};

/// The check that every lab has, and that is in a report only when it fails.
pub(crate) const BUILDS: CheckId = CheckId::new("builds");

/// Builds `submission` in a temporary folder, plays it, and judges what it says.
///
/// This is not a sandbox: the submission runs with the caller's rights.
pub fn check(lab: Lab, submission: &Submission, options: &Options) -> Result<Report, CheckError> {
    let runner = Runner::new(options.timeout, options.connection).map_err(from_process)?;
    let built = match submission {
        Submission::Path(path) => {
            lab_build::build(path, lab.handout().file_names, &options.with, &runner)
        }
        Submission::Command(program, arguments) => lab_build::command(program, arguments),
    };
    match built {
        Ok(built) => play(lab, built, options, &runner).map_err(from_process),
        Err(BuildError::Rejected(detail)) => Ok(unbuilt(lab, options, detail)),
        Err(BuildError::Unreadable(path, error)) => Err(CheckError::Unreadable(path, error)),
        Err(BuildError::NotInstalled(tool)) => Err(CheckError::NotInstalled(tool)),
        Err(BuildError::BrokenToolchain(cause)) => Err(CheckError::BrokenToolchain(cause)),
        Err(BuildError::SeveralPrograms(files)) => Err(CheckError::SeveralPrograms(files)),
        Err(BuildError::Process(error)) => Err(from_process(error)),
    }
}

/// The ids and titles of the checks that a report on `lab` has.
pub(crate) fn listed(lab: Lab, options: &Options) -> Vec<(CheckId, &'static str)> {
    let mut checks: Vec<(CheckId, &'static str)> = Vec::new();
    for (id, title) in (lab.handout().judge.checks)(&Variant::default()) {
        checks.push((id, title.leak()));
    }
    if options.strict {
        checks.push((WORDING, "uses the handout's messages"));
    }
    checks.retain(|&(id, _)| !is_left_out(id, options));
    checks
}

/// Makes a report in which every check is skipped for `reason`.
pub(crate) fn skipped(lab: Lab, options: &Options, reason: &str) -> Report {
    let mut checks = Vec::new();
    for (id, title) in listed(lab, options) {
        checks.push(Check { detail: reason.to_owned(), ..to_check(id, title, &Verdict::Skip) });
    }
    Report { checks, notes: Vec::new() }
}

/// Makes the report on a submission that did not build.
fn unbuilt(lab: Lab, options: &Options, detail: String) -> Report {
    let mut report = skipped(lab, options, "The program must compile first.");
    report.checks.insert(0, to_check(BUILDS, "compiles", &Verdict::Fail(Failure::new(detail))));
    report
}

/// Runs the lab's judge on a program that has been built.
fn play(
    lab: Lab,
    built: Built,
    options: &Options,
    runner: &Runner,
) -> Result<Report, ProcessError> {
    let program = Executable::new(runner, built.launch);
    let subject = Subject::new(&program, built.language);
    let settings = Settings { thorough: options.thorough, variant: &Variant::default() };
    let mut findings = (lab.handout().judge.judge)(&subject, settings)?;
    wording::judge(lab.handout().judge, &subject, options.strict, &mut findings);
    let mut oddities = subject.oddities();
    drop(program);
    oddities.extend(runner.end_strays());
    oddities.dedup();

    let listed = listed(lab, options);
    let ids: Vec<CheckId> = listed.iter().map(|&(id, _)| id).collect();
    findings.reveal_obstacle(&ids);
    let mut report = Report { checks: Vec::new(), notes: Vec::new() };
    for (id, title) in listed {
        report.checks.push(to_check(id, title, findings.verdict(id)));
    }
    for (id, note) in findings.notes() {
        if !is_left_out(*id, options) {
            report.notes.push(escape(&format!("{id}: {note}")));
        }
    }
    report.notes.extend(built.notes.iter().map(|note| escape(note)));
    report.notes.extend(oddities.iter().map(ToString::to_string));
    Ok(report)
}

fn is_left_out(id: CheckId, options: &Options) -> bool {
    options.skip.iter().any(|skipped| skipped == id.name())
}

/// Turns a verdict into its public form, with what the program printed made safe to show.
fn to_check(id: CheckId, title: &'static str, verdict: &Verdict) -> Check {
    let (status, detail, transcript) = match verdict {
        Verdict::Pass => (Status::Pass, "", ""),
        Verdict::Skip => (Status::Skip, "Another fault is in the way; mend that first.", ""),
        Verdict::Fail(failure) => (Status::Fail, &*failure.detail, &*failure.transcript),
    };
    let (detail, transcript) = (escape_lines(detail), escape_lines(transcript));
    Check { id: id.name(), title, status, detail, transcript }
}
