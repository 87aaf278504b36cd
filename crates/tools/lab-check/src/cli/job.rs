//! What one `labs check` is to judge, and judging it.

use anyhow::bail;
use lab_build::{Note, WarmJavac};
use lab_process::OrdinaryUser;

use super::args::{Args, Format};
use super::as_user::{check_as, find_user};
use super::class::{Checker, Class};
use super::doubt::{self, Doubt};
use super::live::LiveReport;
use super::next_lab;
use super::results::{CheckResults, SubmissionResult};
use super::submissions::{self, NamedSubmission};
use crate::error::CheckError;
use crate::judge::Extras;
use crate::options::Submission;
use crate::report::{Check, Report};

/// A lab and its submissions, from a command line that has been found to make sense.
pub(super) struct Job {
    class: Class,
    submissions: Vec<NamedSubmission>,
    is_class: bool,
    /// Whether the report is text, and not for another program.
    is_for_a_person: bool,
    /// Whether a submission that is a link is not judged.
    refuses_links: bool,
    /// Who is to build and run the submission, if not whoever runs the checker.
    user: Option<OrdinaryUser>,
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
        if count > 1 && args.user.is_some() {
            bail!("--user takes one submission, not {count}");
        }

        let is_class = count > 1 || args.each.is_some();
        let mut hidden = Vec::from_iter(args.each.clone());
        for named in &submissions {
            if let Submission::Path(path) = &named.submission {
                hidden.push(path.clone());
            }
        }
        let mut user = None;
        if let Some(name) = &args.user {
            user = Some(find_user(name, &class.secrets())?);
            class.confine(&hidden).or_else(|_| class.confine_without_landlock())?;
        } else if args.confine {
            class.confine(&hidden)?;
        } else if is_class {
            class.confine_strangers(&hidden)?;
        }
        let refuses_links = args.each.is_some() && class.is_confined();
        let is_for_a_person = args.format == Format::Text;
        Ok(Self { class, submissions, is_class, is_for_a_person, refuses_links, user })
    }

    /// Judges the submissions side by side, and gives their results in the order given.
    ///
    /// One submission is judged on this thread, with any `warm_javac`.
    pub(super) fn run(&self, warm_javac: Option<&WarmJavac>) -> anyhow::Result<CheckResults> {
        let class = &self.class;
        let is_confined = class.is_confined();
        let outcomes = match &self.submissions[..] {
            [named] => vec![self.check_alone(named, warm_javac)],
            all => class.judge_all(all, |named, checker| self.check(named, checker))?,
        };

        let mut entries = Vec::new();
        for (named, outcome) in self.submissions.iter().zip(outcomes) {
            let (mut report, error) = match outcome {
                Ok(report) => (report, None),
                Err(error) => (class.blank_report(), Some(error)),
            };
            if let Some(error) = &error {
                report.add_note(Note::remark(format!("Not judged: {error}")));
            } else if let Some(Doubt::Confinement(note)) = doubt::in_checks(&report, is_confined) {
                report.add_note(Note::remark(note));
            }
            entries.push(SubmissionResult { name: named.name.clone(), report, error });
        }
        let is_for_a_student = self.is_for_a_person && !self.is_class;
        let next_lab = match (&self.submissions[..], &entries[..]) {
            ([named], [entry]) if is_for_a_student && entry.report.passed() => {
                next_lab::advise(class.lab(), class.options(), &named.submission)
            }
            _ => None,
        };
        Ok(CheckResults {
            lab: class.lab(),
            by_eye: class.by_eye(),
            next_lab,
            entries,
            is_class: self.is_class,
        })
    }

    /// Prepares a Java compiler that can stay running from one run of the job to the next.
    pub(super) fn warm_javac(&self) -> Option<WarmJavac> {
        self.class.warm_javac()
    }

    /// Judges the only submission, and shows each verdict meanwhile if a person is watching.
    fn check_alone(
        &self,
        named: &NamedSubmission,
        warm_javac: Option<&WarmJavac>,
    ) -> Result<Report, CheckError> {
        let live = if self.is_for_a_person { LiveReport::start() } else { None };
        let show = live.map(|live| move |place, check| live.show(place, check));
        let on_verdict = show.as_ref().map(|show| show as &dyn Fn(usize, Check));
        let checker = self.class.checker(Extras { warm_javac, on_verdict, passed_runs: None });
        match self.check(named, &checker) {
            Err(CheckError::Starved) => self.check(named, &checker),
            outcome => outcome,
        }
    }

    /// Judges one submission.
    fn check(&self, named: &NamedSubmission, checker: &Checker<'_>) -> Result<Report, CheckError> {
        // A student may have made it, and it may lead to the answers.
        if let Submission::Path(path) = &named.submission
            && self.refuses_links
            && path.is_symlink()
        {
            let cause = "it is a link; to follow it, name it as a submission";
            return Err(CheckError::Confined(cause.to_owned()));
        }
        match &self.user {
            Some(user) => check_as(user, &self.class, &named.submission),
            None => checker.check_any(&named.submission),
        }
    }
}
