//! Judging many submissions against one lab, for `check` and for `grade`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::anyhow;
use lab_build::WarmJavac;
use lab_process::{CannotConfine, Confinement};

pub use super::doubt::{Doubt, earns_nothing, earns_nothing_by_running};
pub use super::judging::JudgingArgs;
pub use super::lab_name::{LabName, LabNameParser};
pub use super::signals::stop_runs_when_asked;
pub use super::students::for_student;
use super::{doubt, schedule};
use crate::error::{CheckError, from_process};
use crate::judge::{Extras, check_using, skipped};
use crate::lab::Lab;
use crate::options::{Options, Submission};
use crate::plan::{Plan, rules_left_off};
use crate::report::Report;

/// A lab, and how every submission to it is to be judged.
pub struct Class {
    lab: Lab,
    /// Where it was read from, unless it is built in.
    lab_file: Option<PathBuf>,
    options: Options,
    /// How many to judge at once, if not one for each core.
    at_once: Option<usize>,
    /// Whether even a class is to run unconfined.
    trusts_strangers: bool,
    older_landlock: Option<u8>,
}

/// Judges one submission after another, on one thread.
pub struct Checker<'a> {
    class: &'a Class,
    extras: Extras<'a>,
}

/// What came of one student's work.
pub struct CheckedWork {
    /// What the checks found. All are skipped if there was nothing to build.
    pub report: Report,
    /// Why that is no grade until a person has looked, if there is a reason.
    pub doubt: Option<Doubt>,
    /// The notes that make the report worth a look, though it is a grade.
    pub notes_to_review: Vec<String>,
}

impl Class {
    /// Loads the lab. Fails if that cannot be done, or `args` make no sense for it.
    pub fn load(name: &LabName, args: &JudgingArgs) -> anyhow::Result<Self> {
        let lab = name.load()?;
        let options = args.options(lab)?;
        for path in &options.with {
            fs::metadata(path).map_err(|error| CheckError::Unreadable(path.clone(), error))?;
        }
        Ok(Self {
            lab,
            lab_file: name.file(),
            options,
            at_once: args.jobs,
            trusts_strangers: args.unconfined,
            older_landlock: args.landlock,
        })
    }

    /// Confines a class of strangers, unless the command line said not to.
    ///
    /// The lab's own files and the `hidden` ones are kept from them.
    pub fn confine_strangers(&mut self, hidden: &[PathBuf]) -> anyhow::Result<()> {
        if self.trusts_strangers {
            return Ok(());
        }
        self.confine(hidden).map_err(|error| {
            anyhow!("{error}\nTo run the submissions with all your rights, add --unconfined.")
        })
    }

    /// Confines every build and run, and keeps the lab's own files and the `hidden` ones from them.
    pub(super) fn confine(&mut self, hidden: &[PathBuf]) -> Result<(), CannotConfine> {
        let mut hidden = [hidden, &self.secrets()].concat();
        if self.lab_file.is_some() {
            hidden.push(Path::new(".").join(&self.lab.definition().folder));
        }
        self.options.confinement = Some(Confinement::new(&hidden, self.older_landlock)?);
        Ok(())
    }

    /// Confines every build and run as far as a system without Landlock can.
    pub(super) fn confine_without_landlock(&mut self) -> Result<(), CannotConfine> {
        self.options.confinement = Some(Confinement::without_landlock()?);
        Ok(())
    }

    /// Lists the lab file and the solutions that it names.
    pub(super) fn secrets(&self) -> Vec<PathBuf> {
        let definition = self.lab.definition();
        let settings = &definition.handout.settings;
        let solutions = settings.reference.iter().chain(&settings.wrong);
        let solutions = solutions.map(|path| definition.folder.join(path.get_ref()));
        self.lab_file.iter().cloned().chain(solutions).collect()
    }

    /// Gives the options that every submission is judged with.
    pub(super) fn options(&self) -> &Options {
        &self.options
    }

    /// Whether builds and runs are confined.
    pub(super) fn is_confined(&self) -> bool {
        self.options.confinement.is_some()
    }

    /// Gives the lab.
    pub fn lab(&self) -> Lab {
        self.lab
    }

    /// Makes the report of a submission that was not judged: every check, skipped.
    pub fn blank_report(&self) -> Report {
        skipped(&self.plan(), "The submission was not judged.")
    }

    /// Says what the handout grades that the checks do not show, if there is any such thing.
    pub fn by_eye(&self) -> Option<String> {
        let plan = self.plan();
        let settings = &plan.lab.handout.settings;
        let mut what = settings.by_eye.as_deref().unwrap_or_default();
        if let Some(rest) = plan.functions.and_then(|functions| what.strip_prefix(functions.by_eye))
        {
            let rest = rest.trim_start_matches([',', ' ']);
            what = rest.strip_prefix("and ").unwrap_or(rest);
        }
        let mut items = Vec::new();
        if !what.is_empty() {
            items.push(what.to_owned());
        }
        // A lab that only builds on a judge may not ask what that judge's handout does.
        let mut off: Vec<&str> =
            rules_left_off(plan.lab, &self.options).iter().map(|id| id.name()).collect();
        off.retain(|&id| plan.lab.handout.ids().any(|own| own.get_ref() == id));
        if !off.is_empty() {
            items.push(format!(
                "the rules for the code ({}), unless you add --code",
                off.join(", ")
            ));
        }
        if items.is_empty() { None } else { Some(items.join("; also ")) }
    }

    /// Calls `judge` on the `submissions` side by side, and gives the outcomes in their order.
    pub fn judge_all<Input: Sync, Output: Send>(
        &self,
        submissions: &[Input],
        judge: impl Fn(&Input, &Checker<'_>) -> Result<Output, CheckError> + Sync,
    ) -> anyhow::Result<Vec<Result<Output, CheckError>>> {
        let at_once = self.at_once.unwrap_or_else(schedule::cores);
        // It takes as long to start as it saves on two submissions.
        let is_worth_warming = submissions.len() > 2 * at_once;
        schedule::judge_all(
            submissions,
            at_once,
            || if is_worth_warming { self.warm_javac() } else { None },
            |submission, warm_javac| {
                let extras = Extras { warm_javac: warm_javac.as_ref(), ..Extras::default() };
                judge(submission, &self.checker(extras))
            },
        )
    }

    /// Prepares a Java compiler that one thread can keep running between checks, if there can be one.
    pub(super) fn warm_javac(&self) -> Option<WarmJavac> {
        WarmJavac::new(self.options.confinement.clone())
    }

    /// Makes a checker that has these `extras`.
    pub(super) fn checker<'a>(&'a self, extras: Extras<'a>) -> Checker<'a> {
        Checker { class: self, extras }
    }

    /// Works out what each submission is to be checked for.
    fn plan(&self) -> Plan {
        Plan::new(self.lab, &self.options)
    }
}

impl Checker<'_> {
    /// Judges a student's file or folder, and says whether that can be taken for their grade.
    pub fn check(&self, path: &Path) -> Result<CheckedWork, CheckError> {
        let class = self.class;
        if let Some(lack) = doubt::lack_of_source(path, &class.plan().with)? {
            let report = class.blank_report();
            return Ok(CheckedWork { report, doubt: Some(lack), notes_to_review: Vec::new() });
        }
        let report = self.check_any(&Submission::Path(path.to_owned()))?;
        let doubt = doubt::in_report(&report, class.is_confined());
        let notes_to_review = doubt::notes_to_review(&report);
        Ok(CheckedWork { report, doubt, notes_to_review })
    }

    /// Judges a submission of any kind.
    pub(super) fn check_any(&self, submission: &Submission) -> Result<Report, CheckError> {
        lab_process::check_interrupt().map_err(from_process)?;
        check_using(self.class.lab, submission, &self.class.options, self.extras)
    }
}
