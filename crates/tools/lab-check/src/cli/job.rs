//! What one `labs check` is to judge, and judging it.

use anyhow::bail;
use lab_build::Note;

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
}

impl Job {
    /// Loads the lab and lists the submissions. Fails if the command line makes no sense.
    pub(super) fn load(args: &Args) -> anyhow::Result<Self> {
        let mut class = Class::load(&args.lab, &args.judging)?;
        let submissions = submissions::list(args)?;
        let count = submissions.len();
        if count > 1 && args.format == Format::Gradescope {
            bail!("--format gradescope takes one submission, not {count}");
        }
        if count > 1 && args.watch {
            bail!("--watch takes one submission; if its files belong together, name their folder");
        }
        if args.confine {
            let mut hidden = Vec::from_iter(args.each.clone());
            for named in &submissions {
                if let Submission::Path(path) = &named.submission {
                    hidden.push(path.clone());
                }
            }
            class.confine(&hidden)?;
        }
        let is_class = count > 1 || args.each.is_some();
        Ok(Self { class, submissions, is_class })
    }

    /// Judges the submissions side by side, and gives their results in the order given.
    pub(super) fn run(&self) -> anyhow::Result<CheckResults> {
        let class = &self.class;
        let is_confined = class.is_confined();
        let outcomes = class
            .judge_all(&self.submissions, |named, checker| checker.check_any(&named.submission))?;

        let mut entries = Vec::new();
        for (named, outcome) in self.submissions.iter().zip(outcomes) {
            let (mut report, error) = match outcome {
                Ok(report) => (report, None),
                Err(error) => (class.blank_report(), Some(error)),
            };
            if let Some(error) = &error {
                report.add_note(Note::remark(format!("Not judged: {error}")));
            } else if let Some(Doubt::Confinement(note)) = doubt::in_report(&report, is_confined) {
                report.add_note(Note::remark(note));
            }
            entries.push(SubmissionResult { name: named.name.clone(), report, error });
        }
        Ok(CheckResults {
            lab: class.lab(),
            by_eye: class.by_eye(),
            entries,
            is_class: self.is_class,
        })
    }
}
