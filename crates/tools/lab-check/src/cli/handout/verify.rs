//! `labs handout verify`: whether a lab tells right from wrong.

use std::cell::RefCell;
use std::path::Path;
use std::process::ExitCode;

use lab_cli::usage_error;
use lab_file::Mistake;
use lab_samples::{PassedRun, WeakCheck, WeakPart, find_weak_checks, find_weak_parts};
use lab_text::{escape, first_few};

use crate::cli::submissions::NamedSubmission;
use crate::cli::text::{evidence, failed_ids, indent, note_lines, paint};
use crate::cli::{schedule, signals};
use crate::error::CheckError;
use crate::judge::{Extras, check_using};
use crate::lab::{Lab, file_at};
use crate::options::{Options, Submission};
use crate::plan::Plan;
use crate::report::{Report, Status};

/// More weak parts than this are only counted.
const MOST_LISTED: usize = 10;

/// One line of the outcome, with any evidence to go under it.
struct Finding {
    /// A pass or a failure. A note has neither.
    status: Option<Status>,
    summary: String,
    details: String,
}

impl Finding {
    /// Makes a pass or a failure with no evidence.
    fn new(is_good: bool, summary: impl Into<String>) -> Self {
        let status = Some(if is_good { Status::Pass } else { Status::Fail });
        Self { status, summary: summary.into(), details: String::new() }
    }

    /// Makes a finding that fails nothing.
    fn note(summary: String) -> Self {
        Self { status: None, summary, details: String::new() }
    }
}

/// All that was found out about a lab. The first finding is on its reference.
pub(super) struct Verification {
    findings: Vec<Finding>,
}

/// Verifies the lab in `file`, and prints what was found.
pub(super) fn run(file: &Path) -> anyhow::Result<ExitCode> {
    let lab = Lab::load(file).map_err(usage_error)?;
    signals::stop_runs_when_asked()?;
    let verification = match verify(lab, &file_at(file).display().to_string())? {
        Ok(verification) => verification,
        Err(error) => return signals::give_up(error),
    };
    lab_cli::print(format!("Verifying the {lab} lab\n\n{}", verification.render(paint)))?;
    Ok(if verification.count(Status::Fail) == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Judges the solutions that `lab` names, and looks for ways in which a wrong program could pass.
///
/// A mistake in the lab is said to be in `file`. The inner error is one from checking.
pub(super) fn verify(lab: Lab, file: &str) -> anyhow::Result<Result<Verification, CheckError>> {
    let handout = &lab.definition().handout;
    let solutions =
        find_solutions(lab).map_err(|mistake| usage_error(mistake.render(file, &handout.text)))?;
    let options = Options { code: handout.has_rules_off_by_default(), ..Options::default() };
    let outcomes = schedule::judge_all(
        &solutions,
        schedule::cores(),
        || (),
        |solution, ()| {
            let passed_runs = RefCell::default();
            let extras = Extras { passed_runs: Some(&passed_runs), ..Extras::default() };
            let report = check_using(lab, &solution.submission, &options, extras)?;
            Ok((report, passed_runs.into_inner()))
        },
    )?;
    let outcomes: Vec<(Report, Vec<PassedRun>)> = match outcomes.into_iter().collect() {
        Ok(outcomes) => outcomes,
        Err(error) => return Ok(Err(error)),
    };

    let (reference, passed_runs) = &outcomes[0];
    let mut findings = vec![on_reference(&solutions[0].name, reference)];
    for (solution, (report, _)) in solutions.iter().zip(&outcomes).skip(1) {
        findings.push(on_wrong(&solution.name, report));
    }
    findings.extend(on_bluffs(lab));
    findings.extend(on_damage(lab, passed_runs));
    Ok(Ok(Verification { findings }))
}

/// Lists the reference and then the wrong solutions.
fn find_solutions(lab: Lab) -> Result<Vec<NamedSubmission>, Mistake> {
    let settings = &lab.definition().handout.settings;
    let Some(reference) = &settings.reference else {
        return Err(Mistake::of_file(
            "there is no correct solution to verify with; start the file with these three lines:\n\
             +++\nreference = \"FILE\"\n+++",
        ));
    };
    let mut solutions = Vec::new();
    for path in [reference].into_iter().chain(&settings.wrong) {
        solutions.push(NamedSubmission {
            name: escape(&path.get_ref().display().to_string()),
            submission: Submission::Path(lab.definition().locate(path)?),
        });
    }
    Ok(solutions)
}

/// Finds whether the reference passed every check.
fn on_reference(name: &str, report: &Report) -> Finding {
    let mut details = String::new();
    for check in report.checks.iter().filter(|check| check.status == Status::Fail) {
        details += &format!("{}: {}\n\n", check.id, evidence(check));
    }
    details += &note_lines(report);
    let passed = report.count(Status::Pass);
    let all = report.checks.len();
    let summary = format!("the reference, {name}, passes {passed} of {all} checks");
    Finding { details, ..Finding::new(passed == all, summary) }
}

/// Finds whether a wrong solution was built, and failed a check.
fn on_wrong(name: &str, report: &Report) -> Finding {
    let failed = failed_ids(report);
    if report.rejection.is_some() {
        let summary = format!("{name} does not compile, so it tests no check");
        Finding { details: report.checks[0].detail.clone(), ..Finding::new(false, summary) }
    } else if failed.is_empty() {
        let summary =
            format!("{name} is wrong, but fails no check; add a run that shows its fault");
        Finding::new(false, summary)
    } else {
        Finding::new(true, format!("{name} fails {}", failed.join(", ")))
    }
}

/// Finds whether a sample run's check can be passed without solving the lab.
fn on_bluffs(lab: Lab) -> Vec<Finding> {
    let plan = Plan::new(lab, &Options::default());
    let mut findings = Vec::new();
    let mut simply_right = Vec::new();
    for WeakCheck { check, impostor, is_simply_right } in find_weak_checks(&plan.lab.handout) {
        let id = check.id.get_ref().as_str();
        if !plan.checks.iter().any(|listed| listed.id.name() == id) {
            continue;
        } else if is_simply_right {
            simply_right.push(id);
        } else {
            let summary = format!(
                "{id} is passed by {impostor}; mark more of its answer, or put a second run under its heading"
            );
            findings.push(Finding::new(false, summary));
        }
    }
    if findings.is_empty() && !plan.lab.handout.checks.is_empty() {
        let summary = "no check is passed by silence, an echo, or every marked value at once";
        findings.push(Finding::new(true, summary));
    }
    if !simply_right.is_empty() {
        let ids = first_few(simply_right).join(", ");
        findings.push(Finding::note(format!(
            "the input is itself the answer in {ids}, so an echo earns points"
        )));
    }
    findings
}

/// Finds what could be wrong in the replies of the reference's `passed_runs`, and still pass.
fn on_damage(lab: Lab, passed_runs: &[PassedRun]) -> Vec<Finding> {
    let weak_parts = find_weak_parts(&lab.definition().handout, passed_runs);
    let mut findings = Vec::new();
    if !passed_runs.is_empty() && !weak_parts.iter().any(|weak| weak.is_never_checked) {
        findings.push(Finding::new(true, "a wrong, missing or misplaced answer fails a check"));
    }
    for WeakPart { check, description, is_never_checked } in weak_parts.iter().take(MOST_LISTED) {
        let summary = escape(&format!("in {check}, {description}"));
        findings.push(if *is_never_checked {
            Finding::new(false, summary + ", and no run would notice; mark it")
        } else {
            Finding::note(summary + " unnoticed")
        });
    }
    if let Some(more @ 1..) = weak_parts.len().checked_sub(MOST_LISTED) {
        findings.push(Finding::note(format!("{more} more parts could be wrong unnoticed")));
    }
    findings
}

impl Verification {
    /// Whether the reference passed every check.
    pub(super) fn has_sound_reference(&self) -> bool {
        self.findings[0].status == Some(Status::Pass)
    }

    /// Writes a line a finding, and then what they come to. `write_status` writes a pass or a failure.
    pub(super) fn render(&self, write_status: fn(Status) -> String) -> String {
        let mut text = String::new();
        for Finding { status, summary, details } in &self.findings {
            text += &format!("{}  {summary}\n", status.map_or("note".to_owned(), write_status));
            if !details.is_empty() {
                text += &format!("\n{}\n", indent(details.trim_end()));
            }
        }
        let passed = self.count(Status::Pass);
        format!("{}\n\n{passed} passed, {} failed.\n", text.trim_end(), self.count(Status::Fail))
    }

    /// Counts the findings that have this `status`.
    fn count(&self, status: Status) -> usize {
        self.findings.iter().filter(|finding| finding.status == Some(status)).count()
    }
}
