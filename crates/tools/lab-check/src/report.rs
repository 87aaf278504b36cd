//! What was found out about a submission, and its score.

use std::fmt;

use lab_file::Points;

/// What was found out about one submission.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The lab's checks, in order. `builds` comes first if it failed, and is absent otherwise.
    pub checks: Vec<Check>,
    /// Remarks that fail nothing: other wording, or what could not be proven.
    pub notes: Vec<String>,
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
    /// Whether `detail` and `transcript` tell of a hidden run.
    pub(crate) is_detail_hidden: bool,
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
