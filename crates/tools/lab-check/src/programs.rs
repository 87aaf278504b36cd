//! Building the programs that a lab plays: the submission's own, and one for each driver.

use std::path::Path;

use lab_build::{Built, Recipe, Rejection, WarmJavac};
use lab_judges::{Functions, LANGUAGES};
use lab_process::Runner;

use crate::error::{CheckError, from_build};
use crate::options::Submission;
use crate::plan::Plan;

/// One program, or why the submission was rejected when it was built so.
pub(crate) struct Build {
    /// The instructor's file that starts it, as the lab file gives that.
    pub(crate) driver: Option<&'static Path>,
    pub(crate) outcome: Result<Built, Rejection>,
}

/// One submission, and all that goes into building it.
pub(crate) struct Builder<'a> {
    pub(crate) plan: &'a Plan,
    pub(crate) submission: &'a Submission,
    pub(crate) runner: &'a Runner,
    pub(crate) warm_javac: Option<&'a WarmJavac>,
}

impl Builder<'_> {
    /// Builds each program that the plan needs. The submission's own comes first.
    pub(crate) fn build_all(&self) -> Result<Vec<Build>, CheckError> {
        let Self { plan, submission, runner, .. } = *self;
        let recipe = self.recipe();
        let mut builds = Vec::new();
        for driver in drivers(plan) {
            let outcome = match (submission, driver) {
                (Submission::Path(path), None) => lab_build::build(path, recipe, runner),
                (Submission::Path(path), Some(driver)) => {
                    lab_build::build_with_driver(path, &plan.drivers[driver], recipe, runner)
                }
                (Submission::Command(program, arguments), None) => {
                    lab_build::command(program, arguments)
                }
                (Submission::Command(..), Some(driver)) => {
                    return Err(CheckError::NeedsSource(driver.to_owned()));
                }
            };
            let outcome = match outcome {
                Ok(built) => Ok(built),
                Err(error) => Err(from_build(error)?),
            };
            builds.push(Build { driver, outcome });
        }
        Ok(builds)
    }

    /// Builds the program that calls the `functions` of a submission whose own program is `built`.
    ///
    /// There is none if they cannot be called, which is no fault of the submission's.
    pub(crate) fn build_harness(
        &self,
        functions: &Functions,
        built: &Built,
    ) -> Result<Option<Built>, CheckError> {
        let Submission::Path(path) = self.submission else { return Ok(None) };
        if !built.language().is_some_and(|language| LANGUAGES.contains(&language)) {
            return Ok(None);
        }
        let recipe = Recipe { harness: Some(functions), wants_quick_runs: false, ..self.recipe() };
        match lab_build::build(path, recipe, self.runner) {
            Ok(harness) => Ok(Some(harness)),
            Err(error) => from_build(error).map(|_| None),
        }
    }

    /// Gathers what every build of this submission has in common.
    fn recipe(&self) -> Recipe<'_> {
        let Self { plan, warm_javac, .. } = *self;
        Recipe {
            file_names: &plan.file_names,
            with: &plan.with,
            harness: None,
            wants_quick_runs: plan.wants_quick_runs,
            has_unended_input: plan.lab.handout.runs().any(|run| run.has_unended_input()),
            warm_javac,
        }
    }
}

/// Lists the drivers that the planned checks start, with `None` for the submission's own program.
fn drivers(plan: &Plan) -> Vec<Option<&'static Path>> {
    let mut drivers = Vec::new();
    if plan.needs(plan.lab.judges_checks().iter()) || plan.functions.is_some() {
        drivers.push(None);
    }
    for (listed, check) in plan.lab.own_checks() {
        if plan.needs([listed].into_iter()) {
            drivers.extend(check.runs.iter().map(lab_file::SampleRun::driver_path));
        }
    }
    // Rules are about the same code whichever other checks are chosen.
    if plan.has_rules() {
        drivers.extend(plan.lab.handout.runs().map(lab_file::SampleRun::driver_path));
        if plan.lab.judge.is_some() || drivers.is_empty() {
            drivers.push(None);
        }
    }
    drivers.sort();
    drivers.dedup();
    drivers
}
