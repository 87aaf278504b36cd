//! From a submission to its report: build it, run the lab's checks, gather the verdicts.

use std::collections::BTreeSet;

use lab_build::{WarmJavac, tells_of_the_console};
use lab_dialogue::{
    CheckId, Failure, Findings, Judge, Language, Oddity, Program, Settings, Subject, Verdict,
};
use lab_file::Points;
use lab_process::{Executable, ProcessError, Runner};
use lab_samples::BuiltProgram;
use lab_text::{escape, escape_lines};

use crate::definition::{BUILDS, Listed};
use crate::error::{CheckError, from_process};
use crate::lab::Lab;
use crate::options::{Options, Submission};
use crate::plan::Plan;
use crate::programs::{Build, Builder};
use crate::report::{Check, Report, Status};
use crate::wording::Wording;

/// What the judges have found so far.
#[derive(Default)]
struct Gathered {
    findings: Findings,
    wording: Wording,
    /// The checks whose failure tells of a hidden run.
    hidden_failures: Vec<CheckId>,
    oddities: BTreeSet<Oddity>,
}

/// Builds `submission` in a temporary folder, plays it, and judges what it says.
///
/// This is not a sandbox: the submission runs with the caller's rights.
pub fn check(lab: Lab, submission: &Submission, options: &Options) -> Result<Report, CheckError> {
    check_using(lab, submission, options, None)
}

/// Does what [`check`] does, and sooner for Java if there is a `warm_javac`.
pub(crate) fn check_using(
    lab: Lab,
    submission: &Submission,
    options: &Options,
    warm_javac: Option<&WarmJavac>,
) -> Result<Report, CheckError> {
    let plan = Plan::new(lab, options);
    let runner = Runner::new(plan.timeout, options.connection).map_err(from_process)?;
    let runner = runner.confined_by(options.confinement.clone());
    let builder = Builder { plan: &plan, submission, runner: &runner, warm_javac };
    let builds = builder.build_all()?;
    let mut report = if builds.iter().any(|build| build.outcome.is_ok()) {
        let mut gathered = play(&plan, &builds, &runner).map_err(from_process)?;
        call_functions(&builder, &builds[0], &mut gathered.findings)?;
        gathered.oddities.extend(runner.end_strays());
        write_report(&plan, &builds, gathered)
    } else {
        skipped(&plan, "The program must compile first.")
    };

    if let Some(failure) = failure_to_build(&plan, &builds) {
        report.checks.insert(0, failure);
    }
    if report.passed() {
        report.notes.retain(|note| !tells_of_the_console(note));
    }
    if options.functions && plan.lab.functions.is_none() {
        report.notes.push(
            "--functions adds nothing, since this lab names no function that it can call."
                .to_owned(),
        );
    }
    Ok(report)
}

/// Makes the check `builds`, if the submission's own program was rejected, or every program was.
///
/// It quotes the compiler on a program that students know of, if there is one.
fn failure_to_build(plan: &Plan, builds: &[Build]) -> Option<Check> {
    if builds.iter().any(|build| build.outcome.is_ok()) && builds[0].driver.is_some() {
        return None;
    }
    let is_known = |build: &&Build| {
        let mut shown_runs = plan.lab.handout.runs().filter(|run| !run.is_hidden);
        build.driver.is_none() || shown_runs.any(|run| run.driver_path() == build.driver)
    };
    let known = builds.iter().find(is_known);
    let detail = known.or(builds.first())?.outcome.as_ref().err()?;
    let listed = Listed { id: BUILDS, title: "compiles", points: Points::ZERO, is_hidden: false };
    let is_yahtzee = plan.lab.judge.is_some_and(|judge| judge.name == lab_judges::YAHTZEE.name);
    let verdict = Verdict::Fail(match lab_judges::how_to_get_die(detail).filter(|_| is_yahtzee) {
        Some(advice) => Failure::new(advice).and(detail),
        None => Failure::new(detail),
    });
    Some(Check { is_detail_hidden: known.is_none(), ..to_check(listed, &verdict) })
}

/// Makes a report in which every check is skipped for `reason`.
pub(crate) fn skipped(plan: &Plan, reason: &str) -> Report {
    let mut checks = Vec::new();
    for &listed in &plan.checks {
        checks.push(Check { detail: reason.to_owned(), ..to_check(listed, &Verdict::Skip) });
    }
    Report { checks, notes: Vec::new() }
}

/// Runs the lab's judge and its sample runs on what has been built.
fn play(plan: &Plan, builds: &[Build], runner: &Runner) -> Result<Gathered, ProcessError> {
    let mut executables = Vec::new();
    for build in builds {
        executables.push(
            build
                .outcome
                .as_ref()
                .map(|built| (Executable::new(runner, built.launch.clone()), built.language)),
        );
    }

    let mut gathered = Gathered::default();
    if let (Some(judge), Some(Ok((program, language)))) = (plan.lab.judge, executables.first())
        && plan.needs(plan.lab.judges_checks().iter())
    {
        gathered.add_judges(plan, judge, program, *language)?;
    }
    if plan.needs(plan.lab.own_checks().map(|(listed, _)| listed)) {
        let mut programs = Vec::new();
        for (build, executable) in builds.iter().zip(&executables) {
            let program = match (executable, build.driver) {
                (Ok((program, _)), _) => Ok(program as &dyn Program),
                (Err(_), None) => Err(Verdict::Skip),
                (Err(detail), Some(driver)) => Err(Verdict::Fail(Failure::new(format!(
                    "It could not be built with the instructor's {}, which calls your code.\n{detail}",
                    driver.display()
                )))),
            };
            programs.push(BuiltProgram { driver: build.driver, program });
        }
        gathered.add_samples(plan, &programs)?;
    }
    Ok(gathered)
}

/// Judges the functions of the submission whose `own` program this is, if the plan has that check.
fn call_functions(
    builder: &Builder<'_>,
    own: &Build,
    findings: &mut Findings,
) -> Result<(), CheckError> {
    let Builder { plan, runner, .. } = *builder;
    let (Some(functions), Ok(built)) = (plan.functions, &own.outcome) else { return Ok(()) };
    let harness = builder.build_harness(functions, built)?;
    let harness = harness.map(|harness| Executable::new(runner, harness.launch));
    let harness = harness.as_ref().map(|harness| harness as &dyn Program);
    let variant = &plan.lab.handout.settings.variant;
    functions.judge(harness, built.language, variant, findings).map_err(from_process)
}

impl Gathered {
    /// Has a built-in `judge` play the submission's own `program`. This must come first.
    fn add_judges(
        &mut self,
        plan: &Plan,
        judge: &Judge,
        program: &dyn Program,
        language: Option<Language>,
    ) -> Result<(), ProcessError> {
        let variant = &plan.lab.handout.settings.variant;
        let subject = Subject::new(program, language);
        self.findings = (judge.judge)(&subject, Settings { thorough: plan.thorough, variant })?;
        self.wording.compare(&(judge.messages)(variant), &subject, &self.findings);
        self.oddities.extend(subject.oddities());
        Ok(())
    }

    /// Plays the lab file's own runs.
    fn add_samples(
        &mut self,
        plan: &Plan,
        programs: &[BuiltProgram<'_>],
    ) -> Result<(), ProcessError> {
        let judged = lab_samples::judge(&plan.lab.handout, programs, plan.thorough)?;
        for ((listed, _), check) in plan.lab.own_checks().zip(judged.checks) {
            self.findings.record(listed.id, check.verdict);
            self.hidden_failures.extend(check.is_from_hidden_run.then_some(listed.id));
            if let Some(note) = check.note {
                self.findings.note(listed.id, note);
            }
        }
        self.wording.add(judged.wording);
        self.oddities.extend(judged.oddities);
        Ok(())
    }
}

/// Puts what was `gathered` in the order of the plan, with the notes from the `builds`.
fn write_report(plan: &Plan, builds: &[Build], gathered: Gathered) -> Report {
    let Gathered { mut findings, wording, hidden_failures, oddities } = gathered;
    wording.judge(plan.strict, &mut findings);
    let ids: Vec<CheckId> = plan.checks.iter().map(|check| check.id).collect();
    findings.reveal_obstacle(&ids);

    let mut report = Report { checks: Vec::new(), notes: Vec::new() };
    for &listed in &plan.checks {
        let is_detail_hidden = hidden_failures.contains(&listed.id);
        report
            .checks
            .push(Check { is_detail_hidden, ..to_check(listed, findings.verdict(listed.id)) });
    }
    for (id, note) in findings.notes().iter().filter(|(id, _)| plan.shows(*id)) {
        report.notes.push(escape(&format!("{id}: {note}")));
    }
    for note in builds.iter().flat_map(|build| &build.outcome).flat_map(|built| &built.notes) {
        let note = escape(note);
        if !report.notes.contains(&note) {
            report.notes.push(note);
        }
    }
    report.notes.extend(oddities.iter().map(ToString::to_string));
    report
}

/// Turns a verdict into its public form, with what the program printed made safe to show.
fn to_check(listed: Listed, verdict: &Verdict) -> Check {
    let (status, detail, transcript) = match verdict {
        Verdict::Pass => (Status::Pass, "", ""),
        Verdict::Skip => (Status::Skip, "Another fault is in the way; mend that first.", ""),
        Verdict::Fail(failure) => (Status::Fail, &*failure.detail, &*failure.transcript),
    };
    Check {
        id: listed.id.name(),
        title: listed.title,
        status,
        detail: escape_lines(detail),
        transcript: escape_lines(transcript),
        is_hidden: listed.is_hidden,
        is_detail_hidden: false,
        worth: listed.points,
    }
}
