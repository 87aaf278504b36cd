//! All that a report is written from. Every format is a function of [`CheckResults`].

use crate::error::CheckError;
use crate::lab::Lab;
use crate::report::Report;

/// The outcome of one `labs check`.
pub(super) struct CheckResults {
    pub(super) lab: Lab,
    /// What the handout grades that the checks do not show.
    pub(super) by_eye: Option<String>,
    /// What comes after this lab, if the one submission has finished it.
    pub(super) next_lab: Option<String>,
    /// There is at least one.
    pub(super) entries: Vec<SubmissionResult>,
    /// Whether they were given as a class, however small.
    pub(super) is_class: bool,
}

/// One submission's part in a report.
pub(super) struct SubmissionResult {
    pub(super) name: String,
    /// With every check skipped, if there is an `error`.
    pub(super) report: Report,
    /// Why it was not judged.
    pub(super) error: Option<CheckError>,
}

/// Writes a score for JSON. A whole one has no `.0`.
pub(super) fn score_value(score: f64) -> serde_json::Value {
    if score.fract() == 0.0 { (score as u64).into() } else { score.into() }
}
