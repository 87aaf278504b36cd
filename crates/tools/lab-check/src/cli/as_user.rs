//! `--user`: root reads the lab, and an ordinary user builds and runs the submission.
//!
//! Permissions then keep the lab from the submission, even on a system without Landlock.

use std::fs::File;
use std::path::PathBuf;

use anyhow::{Context, bail};
use lab_process::OrdinaryUser;
use tempfile::TempDir;

use super::class::Class;
use super::students::shown_evidence;
use crate::error::{CheckError, from_build};
use crate::judge::check;
use crate::lab::Lab;
use crate::options::Submission;
use crate::plan::Plan;
use crate::report::{Report, Status};

/// What the student is told of a run that is not hidden, and that failed only in the second check.
const ONLY_LATER: &str =
    "It passed at first, but failed when it was run again among the hidden runs.";

/// Looks up the user with this `name`. Fails if they could read any of the `secrets`.
pub(super) fn find_user(name: &str, secrets: &[PathBuf]) -> anyhow::Result<OrdinaryUser> {
    let user = OrdinaryUser::named(name).with_context(|| format!("could not work as {name:?}"))?;
    if let Some(path) = user.work(|| secrets.iter().find(|path| File::open(path).is_ok()))? {
        bail!("the user {name:?} can read {path:?}; close its folder to them with `chmod 700`");
    }
    Ok(user)
}

/// Judges `submission` as `user`.
///
/// A hidden run could leave its input in a file, for a later run to print. So what the student is
/// shown comes from a first check that has no hidden runs.
pub(super) fn check_as(
    user: &OrdinaryUser,
    class: &Class,
    submission: &Submission,
) -> Result<Report, CheckError> {
    let lab = class.lab();
    if !lab.definition().handout.runs().any(|run| run.is_hidden) {
        return check_once(user, class, lab, submission);
    }
    let shown = match lab.without_hidden_runs()? {
        Some(shown_lab) => check_once(user, class, shown_lab, submission)?,
        None => Report::new(Vec::new()),
    };
    let mut report = check_once(user, class, lab, submission)?;
    for check in report.checks.iter_mut().filter(|check| check.status == Status::Fail) {
        let earlier = shown.checks.iter().find(|it| it.id == check.id && it.status == Status::Fail);
        check.evidence_for_student = Some(earlier.map_or(ONLY_LATER.to_owned(), shown_evidence));
        check.is_detail_hidden &= earlier.is_none();
    }
    report.notes_for_student = Some(shown.typed_notes);
    Ok(report)
}

/// Checks `submission` against `lab`, with copies of the instructor's files that `user` can read.
fn check_once(
    user: &OrdinaryUser,
    class: &Class,
    lab: Lab,
    submission: &Submission,
) -> Result<Report, CheckError> {
    let folder = TempDir::with_prefix("lab-files-")?;
    let mut options = class.options().clone();
    for (number, path) in Plan::new(lab, &options).instructors_paths().into_iter().enumerate() {
        match lab_build::copy_instructors_files(&path, &folder.path().join(number.to_string())) {
            Ok(copy) => options.copies.insert(path, copy),
            Err(error) => return Err(std::io::Error::other(from_build(error)?.reason).into()),
        };
    }
    user.work(|| check(lab, submission, &options))?
}
