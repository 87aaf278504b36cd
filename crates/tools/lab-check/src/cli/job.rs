//! What one `labs check` is to judge, and judging it.

use lab_build::Note;
use lab_cli::usage_error;

use super::args::{Args, Format};
use super::class::Class;
use super::doubt::{self, Doubt};
use super::results::{CheckResults, SubmissionResult};
use super::submissions::{self, NamedSubmission};
use crate::options::Submission;

/// A lab and its submissions, from a command line that has been found to make sense.
pub(super) struct Job {
    class: Class,
    submissions: Vec<NamedSubmission>,
    is_class: bool,
    is_confined: bool,
}

impl Job {
    /// Loads the lab and lists the submissions. Any fault in them is a usage error.
    pub(super) fn load(args: &Args) -> anyhow::Result<Self> {
        let mut class = Class::load(&args.lab, &args.judging).map_err(usage_error)?;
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
        if args.confine {
            let mut hidden = Vec::from_iter(args.each.clone());
            for named in &submissions {
                if let Submission::Path(path) = &named.submission {
                    hidden.push(path.clone());
                }
            }
            class.confine(&hidden).map_err(usage_error)?;
        }
        let is_class = count > 1 || args.each.is_some();
        Ok(Self { class, submissions, is_class, is_confined: args.confine })
    }

    /// Judges the submissions side by side, and gives their results in the order given.
    pub(super) fn run(&self) -> anyhow::Result<CheckResults> {
        let class = &self.class;
        let outcomes = class
            .judge_all(&self.submissions, |named, checker| checker.check_any(&named.submission))?;

        let mut entries = Vec::new();
        for (named, outcome) in self.submissions.iter().zip(outcomes) {
            let name = named.name.clone();
            entries.push(match outcome {
                Ok(mut report) => {
                    if let Some(Doubt::Confinement(note)) =
                        doubt::in_report(&report, self.is_confined)
                    {
                        report.add_note(Note::remark(note));
                    }
                    SubmissionResult { name, report, error: None }
                }
                Err(error) => {
                    let mut report = class.blank_report();
                    report.add_note(Note::remark(format!("Not judged: {error}")));
                    SubmissionResult { name, report, error: Some(error) }
                }
            });
        }
        Ok(CheckResults {
            lab: class.lab(),
            checks: class.plan().checks.iter().map(|check| check.id).collect(),
            by_eye: class.by_eye(),
            entries,
            is_class: self.is_class,
        })
    }
}
