//! All that a report is written from. Every format is a function of [`Results`].

use lab_dialogue::CheckId;

use crate::error::CheckError;
use crate::lab::Lab;
use crate::plan::Plan;
use crate::report::Report;

/// The outcome of one `labs check`.
pub(super) struct Results {
    pub(super) lab: Lab,
    /// The checks that were asked for, in order.
    pub(super) checks: Vec<CheckId>,
    /// What the handout grades that those checks do not show.
    pub(super) by_eye: Option<&'static str>,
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

/// Says what the handout grades that the `plan`'s checks do not show, if there is any such thing.
pub(super) fn left_to_the_eye(plan: &Plan) -> Option<&'static str> {
    let mut what = plan.lab.handout.settings.by_eye.as_deref()?;
    if let Some(rest) = plan.functions.and_then(|functions| what.strip_prefix(functions.by_eye)) {
        what = rest.trim_start_matches([',', ' ']);
    }
    (!what.is_empty()).then_some(what)
}

/// Writes a score for JSON. A whole one has no `.0`.
pub(super) fn score_value(score: f64) -> serde_json::Value {
    if score.fract() == 0.0 { (score as u64).into() } else { score.into() }
}
