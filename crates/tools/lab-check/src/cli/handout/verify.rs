//! `labs handout verify`: whether a lab tells right from wrong.

use std::path::Path;
use std::process::ExitCode;

use lab_cli::usage_error;
use lab_file::Mistake;
use lab_text::escape;

use crate::cli::text::{evidence, failed_ids, indent, paint};
use crate::cli::{schedule, signals};
use crate::definition::BUILDS;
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

/// A solution that the lab file names.
struct Solution {
    name: String,
    submission: Submission,
    /// Says whether its report is as it should be.
    assess: fn(&str, &Report) -> Finding,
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
            Ok(report) => findings.push((solution.assess)(&solution.name, &report)),
            Err(error) => return signals::give_up(error),
        }
    }
    findings.extend(on_bluffs(lab));

    lab_cli::print(render(lab, &findings))?;
    Ok(if findings.iter().all(|finding| finding.is_good) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

/// Lists the reference and then the wrong solutions.
fn find_solutions(lab: Lab) -> Result<Vec<Solution>, Mistake> {
    let settings = &lab.definition().handout.settings;
    let Some(reference) = &settings.reference else {
        return Err(Mistake::of_file(
            "there is no correct solution to verify with; start the file with these three lines:\n\
             +++\nreference = \"FILE\"\n+++",
        ));
    };
    let mut solutions = Vec::new();
    for path in [reference].into_iter().chain(&settings.wrong) {
        solutions.push(Solution {
            name: escape(&path.get_ref().display().to_string()),
            submission: Submission::Path(lab.definition().locate(path)?),
            assess: if solutions.is_empty() { on_reference } else { on_wrong },
        });
    }
    Ok(solutions)
}

/// Finds whether the reference passed every check.
fn on_reference(name: &str, report: &Report) -> Finding {
    let is_good = report.count(Status::Pass) == report.checks.len();
    let mut details = String::new();
    for check in report.checks.iter().filter(|check| check.status == Status::Fail) {
        details += &format!("{}: {}\n\n", check.id, evidence(&check.detail, &check.transcript));
    }
    for note in &report.notes {
        details += &format!("note  {note}\n");
    }
    let passed = report.count(Status::Pass);
    let summary =
        format!("the reference, {name}, passes {passed} of {} checks", report.checks.len());
    Finding { is_good, summary, details }
}

/// Finds whether a wrong solution was built, and failed a check.
fn on_wrong(name: &str, report: &Report) -> Finding {
    let failed = failed_ids(report);
    let mut finding = Finding { is_good: false, summary: String::new(), details: String::new() };
    if failed.is_empty() {
        finding.summary =
            format!("{name} is wrong, but fails no check; add a run that shows its fault");
    } else if failed[0] == BUILDS.name() {
        finding.summary = format!("{name} does not compile, so it tests no check");
        finding.details = report.checks[0].detail.clone();
    } else {
        finding.summary = format!("{name} fails {}", failed.join(", "));
        finding.is_good = true;
    }
    finding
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
            findings.push(Finding { is_good: false, summary, details: String::new() });
        }
    }
    if findings.is_empty() && !plan.lab.handout.checks.is_empty() {
        let summary = "no run's check is passed by silence, an echo, or every marked value at once"
            .to_owned();
        findings.push(Finding { is_good: true, summary, details: String::new() });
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
