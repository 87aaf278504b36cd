//! From a submission to its report: build it, run the lab's checks, gather the verdicts.

use std::cell::RefCell;

use lab_build::{Audience, Note, NoteKind, WarmJavac};
use lab_dialogue::{CheckId, Findings, Program, Verdict};
use lab_file::Points;
use lab_process::{CauseKind, Executable, Runner};
use lab_samples::PassedRun;
use lab_text::{escape, escape_lines};

use crate::advice::{OTHER_VERSION, word_rejection};
use crate::definition::{BUILDS, ListedCheck};
use crate::error::{CheckError, from_process};
use crate::lab::Lab;
use crate::luck::{Settled, play_without_luck};
use crate::options::{Options, Submission};
use crate::plan::Plan;
use crate::playing::Gathered;
use crate::programs::{Build, Builder};
use crate::report::{Check, Report, Status};
use crate::rules::judge_rules;

/// What speeds a check up or shows how it goes, and changes no report.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extras<'a> {
    pub(crate) warm_javac: Option<&'a WarmJavac>,
    /// This is told of each pass or failure when that is reached, with its place in the report.
    pub(crate) on_verdict: Option<&'a dyn Fn(usize, Check)>,
    /// This is given what the program said in those of the lab file's own runs that it passed.
    pub(crate) passed_runs: Option<&'a RefCell<Vec<PassedRun>>>,
}

/// Builds `submission` in a temporary folder, plays it, and judges what it says.
///
/// This is not a sandbox: the submission runs with the caller's rights.
pub fn check(lab: Lab, submission: &Submission, options: &Options) -> Result<Report, CheckError> {
    check_using(lab, submission, options, Extras::default())
}

/// Does what [`check`] does, with these `extras`.
pub(crate) fn check_using(
    lab: Lab,
    submission: &Submission,
    options: &Options,
    extras: Extras<'_>,
) -> Result<Report, CheckError> {
    let plan = Plan::new(lab, options);
    let runner = Runner::new(plan.timeout, options.connection).map_err(from_process)?;
    let runner = runner.confined_by(options.confinement.clone());
    let builder =
        Builder { plan: &plan, submission, runner: &runner, warm_javac: extras.warm_javac };
    let builds = builder.build_all()?;
    // Every build has the student's code, so one is enough for advice and warnings.
    let mut report = if let Some(built) = builds.iter().flat_map(|build| &build.outcome).next() {
        let show = |findings: &Findings| {
            if let Some(on_verdict) = extras.on_verdict {
                tell_verdicts(&plan, findings, on_verdict);
            }
        };
        let Settled { mut gathered, tried } =
            play_without_luck(&plan, &builds, &runner, &show).map_err(from_process)?;
        if let Some(passed_runs) = extras.passed_runs {
            passed_runs.replace(std::mem::take(&mut gathered.passed_runs));
        }
        call_functions(&builder, &builds[0], &mut gathered.findings)?;
        judge_rules(&plan, &builds, &mut gathered.findings);
        gathered.oddities.extend(runner.end_strays());
        if let Some(program) = &built.program
            && gathered.findings.failures().any(|(_, failure)| !failure.traps.is_empty())
        {
            gathered.findings.advise(&program.students_code());
        }
        let mut report = write_report(&plan, &builds, gathered);
        if let Some(warnings) = &built.warnings
            && report.checks.iter().any(|check| check.status == Status::Fail && !check.is_rule)
        {
            for warning in warnings.notes(&runner, &tried).map_err(from_process)? {
                report.add_note(Note::new(warning.kind, escape(&warning.text)));
            }
        }
        report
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
    if options.code && plan.lab.rule_checks().next().is_none() {
        report.add_note(Note::remark("--code adds nothing, since this lab has no rules."));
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
    let listed = ListedCheck { points: Points::ZERO, ..ListedCheck::plain(BUILDS, "compiles") };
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

/// Tells `on_verdict` of each check in the plan that `findings` pass or fail.
fn tell_verdicts(plan: &Plan, findings: &Findings, on_verdict: &dyn Fn(usize, Check)) {
    for (place, &listed) in plan.checks.iter().enumerate() {
        let verdict = findings.verdict(listed.id);
        if *verdict != Verdict::Skip {
            on_verdict(place, to_check(listed, verdict));
        }
    }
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
    functions.judge(harness, built.language(), variant, findings).map_err(from_process)
}

/// Puts what was `gathered` in the order of the plan, with the notes from the `builds`.
fn write_report(plan: &Plan, builds: &[Build], gathered: Gathered) -> Report {
    let Gathered { mut findings, wording, hidden_failures, oddities, .. } = gathered;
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
        is_rule: listed.is_rule,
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
    let rejection =
        lab_build::Rejection::new(lab_build::RejectionKind::Other, "It does not build.");
    let builds = [
        Build { driver: None, outcome: Err(rejection) },
        Build { driver: Some("driver.c".as_ref()), outcome: Ok(built) },
    ];
    let slow = format!("{id}: slow");
    assert_eq!(write_report(&plan, &builds, gathered).notes, [&slow, &slow, "console"]);
}
