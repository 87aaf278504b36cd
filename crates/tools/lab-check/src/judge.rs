//! From a submission to its report: build it, run the lab's checks, gather the verdicts.

use std::collections::BTreeSet;
use std::path::Path;

use lab_build::{Audience, Note, NoteKind, Rejection, WarmJavac};
use lab_dialogue::{
    CheckId, Failure, Findings, Judge, JudgeOptions, Language, Oddity, Program, Subject, Verdict,
};
use lab_file::Points;
use lab_process::{CauseKind, Executable, ProcessError, Runner};
use lab_samples::BuiltProgram;
use lab_text::{escape, escape_lines};

use crate::advice::{OTHER_VERSION, word_rejection};
use crate::definition::{BUILDS, ListedCheck};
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
        let mut report = skipped(&plan, "The program must compile first.");
        add_failure_to_build(&mut report, &plan, &builds);
        add_notes_of_builds(&mut report, &builds);
        report
    };
    let mut causes = report.checks.iter().flat_map(|check| &check.cause);
    if causes.any(|cause| cause.kind == CauseKind::OtherVersion) {
        report.add_note(Note::new(NoteKind::MayNeedNewerTools, OTHER_VERSION));
    }
    if options.functions && plan.lab.functions.is_none() {
        report.add_note(Note::remark(
            "--functions adds nothing, since this lab names no function that it can call.",
        ));
    }
    Ok(report)
}

/// Fails the check `builds`, if the submission's own program was rejected, or every program was.
///
/// It quotes the compiler on a program that students know of, if there is one.
fn add_failure_to_build(report: &mut Report, plan: &Plan, builds: &[Build]) {
    let has_own_program = builds.iter().any(|build| build.driver.is_none());
    let is_any_built = builds.iter().any(|build| build.outcome.is_ok());
    if is_any_built && !has_own_program {
        return;
    }
    let known = builds.iter().find(|build| is_known_to_students(plan, build));
    let Some(Build { outcome: Err(rejection), .. }) = known.or(builds.first()) else { return };
    let listed =
        ListedCheck { id: BUILDS, title: "compiles", points: Points::ZERO, is_hidden: false };
    let check = Check {
        status: Status::Fail,
        detail: word_rejection(plan, rejection, Audience::Staff),
        evidence_for_student: Some(word_rejection(plan, rejection, Audience::Student)),
        is_detail_hidden: known.is_none(),
        cause: rejection.cause.clone(),
        ..to_check(listed, &Verdict::Skip)
    };
    report.checks.insert(0, check);
    report.rejection = Some(rejection.clone());
}

/// Whether `build` is the submission's own program, or that of a run which is not hidden.
fn is_known_to_students(plan: &Plan, build: &Build) -> bool {
    let mut shown_runs = plan.lab.handout.runs().filter(|run| !run.is_hidden);
    build.driver.is_none() || shown_runs.any(|run| run.driver_path() == build.driver)
}

/// Makes a report in which every check is skipped for `reason`.
pub(crate) fn skipped(plan: &Plan, reason: &str) -> Report {
    let mut checks = Vec::new();
    for &listed in &plan.checks {
        checks.push(Check { detail: reason.to_owned(), ..to_check(listed, &Verdict::Skip) });
    }
    Report::new(checks)
}

/// Runs the lab's judge and its sample runs on what has been built.
fn play(plan: &Plan, builds: &[Build], runner: &Runner) -> Result<Gathered, ProcessError> {
    let mut executables = Vec::new();
    for Build { outcome, .. } in builds {
        let built = outcome.as_ref();
        executables.push(built.map(|it| (Executable::new(runner, it.launch.clone()), it.language)));
    }

    let mut gathered = Gathered::default();
    if let (Some(judge), Some(Ok((program, language)))) = (plan.lab.judge, executables.first())
        && plan.needs(plan.lab.judges_checks().iter())
    {
        gathered.run_judge(plan, judge, program, *language)?;
    }
    if plan.needs(plan.lab.own_checks().map(|(listed, _)| listed)) {
        let mut programs = Vec::new();
        for (build, executable) in builds.iter().zip(&executables) {
            let program = match (executable, build.driver) {
                (Ok((program, _)), _) => Ok(program as &dyn Program),
                (Err(_), None) => Err(Verdict::Skip),
                (Err(rejection), Some(driver)) => {
                    Err(Verdict::Fail(failure_with_driver(driver, rejection)))
                }
            };
            programs.push(BuiltProgram { driver: build.driver, program });
        }
        gathered.add_samples(plan, &programs)?;
    }
    Ok(gathered)
}

/// Makes the failure of each run whose `driver` could not be built with the submission.
fn failure_with_driver(driver: &Path, rejection: &Rejection) -> Failure {
    let detail = format!(
        "It could not be built with the instructor's {}, which calls your code.\n{rejection}",
        driver.display()
    );
    Failure { cause: rejection.cause.clone().map(Box::new), ..Failure::new(detail) }
}

/// Judges the functions of the submission whose `own` program this is, if the plan has that check.
fn call_functions(
    builder: &Builder<'_>,
    own: &Build,
    findings: &mut Findings,
) -> Result<(), CheckError> {
    let Builder { plan, runner, .. } = *builder;
    let (Some(functions), Ok(built)) = (plan.functions, &own.outcome) else { return Ok(()) };
    let built_harness = builder.build_harness(functions, built)?;
    let executable = built_harness.map(|harness| Executable::new(runner, harness.launch));
    let harness = executable.as_ref().map(|executable| executable as &dyn Program);
    let variant = &plan.lab.handout.settings.variant;
    functions.judge(harness, built.language, variant, findings).map_err(from_process)
}

impl Gathered {
    /// Has a built-in `judge` play the submission's own `program`. It replaces any earlier findings.
    fn run_judge(
        &mut self,
        plan: &Plan,
        judge: &Judge,
        program: &dyn Program,
        language: Option<Language>,
    ) -> Result<(), ProcessError> {
        let variant = &plan.lab.handout.settings.variant;
        let subject = Subject::new(program, language);
        self.findings = (judge.judge)(&subject, JudgeOptions { thorough: plan.thorough, variant })?;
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
            if check.is_from_hidden_run {
                self.hidden_failures.push(listed.id);
            }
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

    let mut checks = Vec::new();
    for &listed in &plan.checks {
        let is_detail_hidden = hidden_failures.contains(&listed.id);
        checks.push(Check { is_detail_hidden, ..to_check(listed, findings.verdict(listed.id)) });
    }
    let mut report = Report::new(checks);
    add_failure_to_build(&mut report, plan, builds);

    for (id, note) in findings.notes().iter().filter(|(id, _)| plan.shows(*id)) {
        report.add_note(Note::new(note.kind, escape(&format!("{id}: {}", note.text))));
    }
    add_notes_of_builds(&mut report, builds);
    for oddity in oddities {
        report.add_note(Note::remark(oddity));
    }
    report
}

/// Adds the notes from the `builds`, each once. One that would explain a failure needs a failure.
fn add_notes_of_builds(report: &mut Report, builds: &[Build]) {
    let mut notes = Vec::new();
    for build in builds {
        match &build.outcome {
            Ok(built) => notes.extend(&built.notes),
            // Its other notes are part of its text.
            Err(rejection) => {
                notes.extend(rejection.notes.iter().filter(|note| note.kind.explains_a_failure()));
            }
        }
    }
    for note in notes {
        let note = Note::new(note.kind, escape(&note.text));
        let is_needless = note.kind.explains_a_failure() && report.passed();
        if !is_needless && !report.typed_notes.contains(&note) {
            report.add_note(note);
        }
    }
}

/// Turns a verdict into its public form, with what the program printed made safe to show.
fn to_check(listed: ListedCheck, verdict: &Verdict) -> Check {
    let mut check = Check {
        id: listed.id.name(),
        title: listed.title,
        status: Status::Pass,
        detail: String::new(),
        transcript: String::new(),
        is_hidden: listed.is_hidden,
        is_detail_hidden: false,
        evidence_for_student: None,
        cause: None,
        worth: listed.points,
    };
    match verdict {
        Verdict::Pass => {}
        Verdict::Skip => {
            check.status = Status::Skip;
            check.detail = "Another fault is in the way; mend that first.".to_owned();
        }
        Verdict::Fail(failure) => {
            check.status = Status::Fail;
            check.detail = escape_lines(&failure.detail);
            check.transcript = escape_lines(&failure.transcript);
            check.cause = failure.cause.as_deref().cloned();
        }
    }
    check
}

#[test]
fn no_note_is_lost_when_only_a_driver_builds() {
    let plan = Plan::new("squares".parse().unwrap(), &Options::default());
    let id = plan.checks[0].id;
    let mut gathered = Gathered::default();
    gathered.findings.record(id, Verdict::Pass);
    for _ in 0..2 {
        gathered.findings.note(id, Note::remark("slow"));
    }
    let mut built = lab_build::command(std::env::current_exe().unwrap().as_ref(), &[]).unwrap();
    built.notes = vec![Note::new(NoteKind::NeedsConsole, "console"); 2];
    let rejection = Rejection::new(lab_build::RejectionKind::Other, "It does not build.");
    let builds = [
        Build { driver: None, outcome: Err(rejection) },
        Build { driver: Some(Path::new("driver.c")), outcome: Ok(built) },
    ];
    let slow = format!("{id}: slow");
    assert_eq!(write_report(&plan, &builds, gathered).notes, [&slow, &slow, "console"]);
}
