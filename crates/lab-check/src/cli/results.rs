//! All that a report is written from. Every format is a function of [`Results`].

use lab_dialogue::CheckId;

use crate::error::CheckError;
use crate::judge::BUILDS;
use crate::lab::Lab;
use crate::report::{Check, Report, Status};

/// The outcome of one `labs check`.
pub(super) struct Results {
    pub(super) lab: Lab,
    /// The checks that were asked for, in order.
    pub(super) checks: Vec<CheckId>,
    /// There is at least one.
    pub(super) entries: Vec<Entry>,
    /// Whether they were given as a class, however small.
    pub(super) is_class: bool,
}

/// One submission's part in a report.
pub(super) struct Entry {
    pub(super) name: String,
    /// With every check skipped, if there is an `error`.
    pub(super) report: Report,
    /// Why it was not judged.
    pub(super) error: Option<CheckError>,
}

/// Points earned, out of those that could have been.
#[derive(Clone, Copy, Default)]
pub(super) struct Score {
    pub(super) earned: u32,
    pub(super) possible: u32,
}

impl Score {
    /// Scores one check. `builds` is worth nothing, so the total is the same for every submission.
    pub(super) fn of_check(check: &Check) -> Self {
        let possible = u32::from(check.id != BUILDS.name());
        let earned = if check.status == Status::Pass { possible } else { 0 };
        Self { earned, possible }
    }

    /// Adds up the scores of a report's checks.
    pub(super) fn of_report(report: &Report) -> Self {
        let mut total = Self::default();
        for score in report.checks.iter().map(Self::of_check) {
            total.earned += score.earned;
            total.possible += score.possible;
        }
        total
    }
}
