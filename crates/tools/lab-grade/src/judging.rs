//! Unpacking and judging each student's work.

use std::panic::{self, AssertUnwindSafe};
use std::path::Path;

use lab_check::cli::class::{CheckedWork, Checker, Class, earns_nothing_by_running};
use lab_check::{CheckError, Report};
use tempfile::TempDir;

use crate::concern::{Concern, Remedy};
use crate::download::{Download, Student, Unpacked};

/// What is said of work that did not pass, and of which not everything was used.
const PARTIAL: &str = "Not all their files were used, which may be why it fails; see the notes.";

/// What came of one student's work. It has a report, a concern, or both.
pub(crate) struct JudgedWork {
    pub(crate) report: Option<Report>,
    pub(crate) concern: Option<Concern>,
    /// What unpacking remarked on.
    pub(crate) notes: Vec<String>,
    /// Why the report is worth a look, though it is a grade.
    pub(crate) looks: Vec<String>,
}

/// Judges the students of `download`, and keeps their order. Their work is unpacked in `scratch`.
pub(crate) fn judge_all(
    class: &Class,
    download: &Download,
    scratch: &Path,
) -> anyhow::Result<Vec<JudgedWork>> {
    let outcomes = class.judge_all(&download.students, |student, checker| {
        surviving_panics(|| judge_one(download, student, checker, scratch))
    })?;
    Ok(outcomes.into_iter().map(|outcome| outcome.unwrap_or_else(JudgedWork::failed)).collect())
}

/// Calls `judge`. If it panics, only that student is left without a grade.
fn surviving_panics(
    judge: impl FnOnce() -> Result<JudgedWork, CheckError>,
) -> Result<JudgedWork, CheckError> {
    panic::catch_unwind(AssertUnwindSafe(judge)).unwrap_or_else(|_| {
        let cause = "The checker crashed on their work";
        Ok(JudgedWork::failed(Concern::new(Remedy::ReportFault, cause)))
    })
}

/// Judges one student, in a folder that lasts only as long as that takes.
fn judge_one(
    download: &Download,
    student: &Student,
    checker: &Checker<'_>,
    scratch: &Path,
) -> Result<JudgedWork, CheckError> {
    fail_if_stopped()?;
    let folder = TempDir::new_in(scratch)?;
    let Unpacked { notes, is_partial } = match download.unpack(student, folder.path(), &is_stopped)
    {
        Ok(unpacked) => unpacked,
        Err(error) => return Ok(JudgedWork::failed(error)),
    };
    let outcome = checker.check(folder.path());
    // The signal may have reached the student's program too, which would look like a crash.
    fail_if_stopped()?;
    match outcome {
        Ok(outcome) => Ok(JudgedWork::new(outcome, notes, is_partial || student.is_partial)),
        // Passed on as an error, this earns another try.
        Err(CheckError::Starved) => Err(CheckError::Starved),
        Err(error) => Ok(JudgedWork { notes, ..JudgedWork::failed(error) }),
    }
}

impl JudgedWork {
    /// Weighs the checker's `outcome`, on work that `is_partial` if some files were not used.
    fn new(outcome: CheckedWork, notes: Vec<String>, is_partial: bool) -> Self {
        let CheckedWork { report, doubt, notes_to_review: mut looks } = outcome;
        let mut concern = doubt.map(Concern::from);
        if is_partial && !report.passed() {
            if earns_nothing_by_running(&report) {
                concern.get_or_insert(Concern::new(Remedy::OpenFiles, PARTIAL));
            } else {
                looks.push(PARTIAL.to_owned());
            }
        }
        Self { report: Some(report), concern, notes, looks }
    }

    /// Records that there is no report, because of `error`.
    fn failed(error: impl Into<Concern>) -> Self {
        Self { report: None, concern: Some(error.into()), notes: Vec::new(), looks: Vec::new() }
    }
}

/// Whether Ctrl-C or a signal has asked for grading to stop.
pub(crate) fn is_stopped() -> bool {
    lab_process::check_interrupt().is_err()
}

/// Fails if grading has been asked to stop.
fn fail_if_stopped() -> Result<(), CheckError> {
    if is_stopped() { Err(CheckError::Interrupted) } else { Ok(()) }
}

#[test]
fn a_panic_is_a_concern_of_one_student() {
    let judged = surviving_panics(|| panic!("on purpose")).unwrap();
    assert!(judged.report.is_none() && judged.concern.unwrap().remedy == Remedy::ReportFault);
}
