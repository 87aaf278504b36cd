//! Judging a lab's rules on the code of what was built.

use lab_build::Note;
use lab_code::Program;
use lab_code::rules::{Rule, Ruling, judge};
use lab_dialogue::{Failure, Findings, Verdict};

use crate::plan::Plan;
use crate::programs::Build;

const NOT_BEGUN: &str = "The program has no code of your own yet.";

/// Gives each rule in the `plan` its verdict on the code of these `builds`.
///
/// A rule that the source cannot settle passes, with a note that asks for a look.
pub(crate) fn judge_rules(plan: &Plan, builds: &[Build], findings: &mut Findings) {
    let mut ids = Vec::new();
    let mut rules: Vec<&Rule> = Vec::new();
    for (listed, check) in plan.lab.rule_checks().filter(|(listed, _)| plan.shows(listed.id)) {
        ids.push(listed.id);
        rules.push(&check.rule);
    }
    if rules.is_empty() {
        return;
    }
    let rulings = judge(&rules, program_of(builds).as_ref(), &plan.lab.given);
    let has_failed = findings.failures().any(|(id, _)| plan.shows(id));
    for (id, ruling) in ids.into_iter().zip(rulings) {
        findings.record(id, Verdict::Pass);
        match ruling {
            Ruling::Kept => {}
            Ruling::NotBegun if has_failed => findings.record(id, Verdict::Skip),
            Ruling::NotBegun => findings.record(id, Verdict::Fail(Failure::new(NOT_BEGUN))),
            Ruling::Broken(fault) => findings.record(id, Verdict::Fail(Failure::new(fault))),
            Ruling::NeedsALook(text) => findings.note(id, Note::needs_review(text)),
            Ruling::OtherLanguage(text) => findings.note(id, Note::remark(text)),
        }
    }
}

/// Joins the programs of the `builds`, since each driver may call another of the student's files.
fn program_of(builds: &[Build]) -> Option<Program> {
    let built = builds.iter().flat_map(|build| &build.outcome);
    built.filter_map(|built| built.program.clone()).reduce(Program::joined)
}
