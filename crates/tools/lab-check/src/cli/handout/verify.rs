//! `labs handout verify`: whether a lab tells right from wrong.

use std::path::Path;
use std::process::ExitCode;

use lab_cli::usage_error;
use lab_file::Mistake;
use lab_text::escape;

use crate::cli::submissions::NamedSubmission;
use crate::cli::text::{evidence, failed_ids, indent, note_lines, paint};
use crate::cli::{schedule, signals};
use crate::judge::check;
use crate::lab::{Lab, file_at};
use crate::options::{Options, Submission};
use crate::plan::Plan;
use crate::report::{Report, Status};

/// One line of the outcome, with any evidence to go under it.
struct Finding {
    is_good: bool,
    summary: String,
    details: String,
}

impl Finding {
    /// Makes a finding with no evidence.
    fn new(is_good: bool, summary: impl Into<String>) -> Self {
        Self { is_good, summary: summary.into(), details: String::new() }
    }
}

/// Judges the solutions that the lab `file` names, and looks for checks that can be bluffed.
pub(super) fn run(file: &Path) -> anyhow::Result<ExitCode> {
    let lab = Lab::load(file).map_err(usage_error)?;
    let text = &lab.definition().handout.text;
    let solutions = find_solutions(lab).map_err(|mistake| {
        usage_error(mistake.render(&file_at(file).display().to_string(), text))
    })?;

    signals::stop_runs_when_asked()?;
    let outcomes = schedule::judge_all(
        &solutions,
        schedule::cores(),
        || (),
        |solution, ()| check(lab, &solution.submission, &Options::default()),
    )?;
    let mut findings = Vec::new();
    for (solution, outcome) in solutions.iter().zip(outcomes) {
        match outcome {
            Ok(report) if findings.is_empty() => {
                findings.push(on_reference(&solution.name, &report))
            }
            Ok(report) => findings.push(on_wrong(&solution.name, &report)),
            Err(error) => return signals::give_up(error),
        }
    }
    findings.extend(on_bluffs(lab));

    lab_cli::print(render(lab, &findings))?;
    let is_good = findings.iter().all(|finding| finding.is_good);
    Ok(if is_good { ExitCode::SUCCESS } else { ExitCode::FAILURE })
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
    Finding { is_good: passed == all, summary, details }
}

/// Finds whether a wrong solution was built, and failed a check.
fn on_wrong(name: &str, report: &Report) -> Finding {
    let failed = failed_ids(report);
    if report.rejection.is_some() {
        let summary = format!("{name} does not compile, so it tests no check");
        Finding { is_good: false, summary, details: report.checks[0].detail.clone() }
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
    for (check, impostor) in lab_samples::find_weak_checks(&plan.lab.handout) {
        let id = check.id.get_ref();
        if plan.checks.iter().any(|listed| listed.id.name() == id) {
            let summary = format!(
                "{id} is passed by {impostor}; mark more of its answer, or put a second run under its heading"
            );
            findings.push(Finding::new(false, summary));
        }
    }
    if findings.is_empty() && !plan.lab.handout.checks.is_empty() {
        let summary = "no run's check is passed by silence, an echo, or every marked value at once";
        findings.push(Finding::new(true, summary));
    }
    findings
}

/// Writes a line a finding, and then what they come to.
fn render(lab: Lab, findings: &[Finding]) -> String {
    let mut text = format!("Verifying the {lab} lab\n\n");
    for Finding { is_good, summary, details } in findings {
        text +=
            &format!("{}  {summary}\n", paint(if *is_good { Status::Pass } else { Status::Fail }));
        if !details.is_empty() {
            text += &format!("\n{}\n", indent(details.trim_end()));
        }
    }
    let faults = findings.iter().filter(|finding| !finding.is_good).count();
    format!("{}\n\n{} passed, {faults} failed.\n", text.trim_end(), findings.len() - faults)
}
