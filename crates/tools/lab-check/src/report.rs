//! What was found out about a submission, and its score.

use std::fmt;

use lab_build::{Audience, Note, Rejection};
use lab_file::Points;
use lab_process::Cause;

use crate::advice::word_note;

/// What was found out about one submission.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The lab's checks, in order. `builds` comes first if it failed, and is absent otherwise.
    pub checks: Vec<Check>,
    /// Remarks that fail nothing: other wording, or what could not be proven.
    pub notes: Vec<String>,
    /// The same notes, each with its kind.
    pub(crate) typed_notes: Vec<Note>,
    /// The notes that a student is shown in place of those, if those could tell of a hidden run.
    pub(crate) notes_for_student: Option<Vec<Note>>,
    /// Why `builds` failed, if it did.
    pub(crate) rejection: Option<Rejection>,
}

/// One requirement of the handout, and whether it is met.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Check {
    /// A name that stays the same in every release, such as `odd-width`.
    pub id: &'static str,
    /// The requirement, in a few words.
    pub title: &'static str,
    /// The verdict.
    pub status: Status,
    /// What went wrong and what was expected, or why the check was skipped. Empty for a pass.
    pub detail: String,
    /// The end of the conversation that failed, with typed lines in `«»`. It may be empty.
    pub transcript: String,
    /// Whether all its runs are hidden from students.
    pub(crate) is_hidden: bool,
    /// Whether it reads the code, and runs nothing.
    pub(crate) is_rule: bool,
    /// Whether `detail` and `transcript` tell of a hidden run.
    pub(crate) is_detail_hidden: bool,
    /// What a student reads in place of `detail` and `transcript`, where those have advice for staff.
    pub(crate) evidence_for_student: Option<String>,
    /// What the compiler or the runtime gave as the cause of its failure, if that is a known one.
    pub(crate) cause: Option<Cause>,
    pub(crate) worth: Points,
}

/// A check's verdict. It prints as `pass`, `fail` or `skip`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The requirement is met, or nothing shows otherwise.
    Pass,
    /// It is not met.
    Fail,
    /// Another fault is in the way, or would only be reported again.
    Skip,
}

impl Report {
    /// Makes a report of these `checks`, with no notes yet.
    pub(crate) fn new(checks: Vec<Check>) -> Self {
        Self {
            checks,
            notes: Vec::new(),
            typed_notes: Vec::new(),
            notes_for_student: None,
            rejection: None,
        }
    }

    /// Adds a note, and words it for staff.
    pub(crate) fn add_note(&mut self, note: Note) {
        self.notes.push(word_note(&note, Audience::Staff));
        self.typed_notes.push(note);
    }

    /// Whether no check failed, and at least one passed.
    pub fn passed(&self) -> bool {
        self.count(Status::Fail) == 0 && self.count(Status::Pass) > 0
    }

    /// The points that its checks earned.
    pub fn score(&self) -> f64 {
        self.checks.iter().map(Check::earned).sum::<Points>().value()
    }

    /// The points that they could have earned, which are the same for every submission.
    pub fn max_score(&self) -> f64 {
        self.checks.iter().map(|check| check.worth).sum::<Points>().value()
    }

    /// How many checks have this status.
    pub fn count(&self, status: Status) -> usize {
        self.checks.iter().filter(|check| check.status == status).count()
    }
}

impl Check {
    /// The points that it earned: all of them for a pass, and otherwise none.
    pub fn points(&self) -> f64 {
        self.earned().value()
    }

    /// What it is worth: 1, unless the lab file says otherwise. `builds` is worth nothing.
    pub fn max_points(&self) -> f64 {
        self.worth.value()
    }

    /// Gives the points that it earned, in a form that adds up exactly.
    fn earned(&self) -> Points {
        if self.status == Status::Pass { self.worth } else { Points::ZERO }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Pass => "pass",
            Self::Fail => "fail",
            Self::Skip => "skip",
        })
    }
}
