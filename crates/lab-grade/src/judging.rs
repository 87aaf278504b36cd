//! Unpacking and judging each student's work.

use std::path::Path;

use lab_check::cli::class::{Class, Judge, doubt};
use lab_check::{CheckError, Report};
use lab_download::Download;
use tempfile::TempDir;

use crate::concern::{Concern, Remedy};

/// What came of one student's work. It has a report, a concern, or both.
pub(crate) struct Judged {
    pub(crate) report: Option<Report>,
    pub(crate) concern: Option<Concern>,
    /// What unpacking remarked on.
    pub(crate) notes: Vec<String>,
}

/// Judges the students of `download`, and keeps their order. Their work is unpacked in `scratch`.
pub(crate) fn judge_all(
    class: &Class,
    download: &Download,
    scratch: &Path,
) -> anyhow::Result<Vec<Judged>> {
    let indexes: Vec<usize> = (0..download.students().len()).collect();
    let outcomes =
        class.judge_all(&indexes, |&index, judge| judge_one(download, index, judge, scratch))?;
    Ok(outcomes.into_iter().map(|outcome| outcome.unwrap_or_else(Judged::failed)).collect())
}

/// Judges one student, in a folder that lasts only as long as that takes.
fn judge_one(
    download: &Download,
    index: usize,
    judge: &Judge<'_>,
    scratch: &Path,
) -> Result<Judged, CheckError> {
    fail_if_stopped()?;
    let folder = TempDir::new_in(scratch)?;
    let notes = match download.unpack(index, folder.path(), &is_stopped) {
        Ok(notes) => notes,
        Err(error) => return Ok(Judged::failed(error)),
    };
    let outcome = judge.check(folder.path());
    // The signal may have reached the student's program too, which would look like a crash.
    fail_if_stopped()?;
    match outcome {
        Ok(report) => {
            let concern = doubt(&report).map(|cause| Concern::new(Remedy::OpenFiles, &cause));
            Ok(Judged { report: Some(report), concern, notes })
        }
        // Passed on as an error, this earns another try.
        Err(CheckError::Starved) => Err(CheckError::Starved),
        Err(error) => Ok(Judged { notes, ..Judged::failed(error) }),
    }
}

impl Judged {
    fn failed(error: impl Into<Concern>) -> Self {
        Self { report: None, concern: Some(error.into()), notes: Vec::new() }
    }
}

/// Whether Ctrl-C or a signal has asked for grading to stop.
pub(crate) fn is_stopped() -> bool {
    lab_process::check_interrupt().is_err()
}

fn fail_if_stopped() -> Result<(), CheckError> {
    if is_stopped() { Err(CheckError::Interrupted) } else { Ok(()) }
}
