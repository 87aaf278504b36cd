//! What one `labs check` is to judge, and judging it.

use lab_cli::usage_error;

use super::args::{Args, Format};
use super::results::{Entry, Results, left_to_the_eye};
use super::schedule;
use super::submissions::{self, Named};
use crate::error::from_process;
use crate::judge::{self, check};
use crate::lab::Lab;
use crate::options::Options;
use crate::plan::Plan;

/// A lab and its submissions, from a command line that has been found to make sense.
pub(super) struct Job {
    lab: Lab,
    options: Options,
    submissions: Vec<Named>,
    /// How many to judge at once, if not one for each core.
    at_once: Option<usize>,
    is_class: bool,
}

impl Job {
    /// Loads the lab and lists the submissions. Any fault in them is a usage error.
    pub(super) fn load(args: &Args) -> anyhow::Result<Self> {
        let lab = args.lab.load().map_err(usage_error)?;
        let options = args.options(lab).map_err(usage_error)?;
        let submissions = submissions::list(args).map_err(usage_error)?;
        let count = submissions.len();
        if args.format == Format::Gradescope && count > 1 {
            return Err(usage_error(format!(
                "--format gradescope takes one submission, not {count}"
            )));
        }
        if args.watch && count > 1 {
            return Err(usage_error(
                "--watch takes one submission; if its files belong together, name their folder",
            ));
        }
        let is_class = count > 1 || args.each.is_some();
        Ok(Self { lab, options, submissions, at_once: args.jobs, is_class })
    }

    /// Judges the submissions side by side, and gives their results in the order given.
    pub(super) fn run(&self) -> anyhow::Result<Results> {
        let outcomes = schedule::judge_all(&self.submissions, self.at_once, |named| {
            lab_process::check_interrupt().map_err(from_process)?;
            check(self.lab, &named.submission, &self.options)
        })?;

        let plan = Plan::new(self.lab, &self.options);
        let mut entries = Vec::new();
        for (named, outcome) in self.submissions.iter().zip(outcomes) {
            let name = named.name.clone();
            entries.push(match outcome {
                Ok(report) => Entry { name, report, error: None },
                Err(error) => {
                    let mut report = judge::skipped(&plan, "The submission was not judged.");
                    report.notes.push(format!("Not judged: {error}"));
                    Entry { name, report, error: Some(error) }
                }
            });
        }
        Ok(Results {
            lab: self.lab,
            checks: plan.checks.iter().map(|check| check.id).collect(),
            by_eye: left_to_the_eye(&plan),
            entries,
            is_class: self.is_class,
        })
    }
}
