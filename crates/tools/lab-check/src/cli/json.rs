//! The report for other programs.

use serde_json::{Value, json};

use super::results::{CheckResults, SubmissionResult, score_value};
use crate::report::Check;

/// Writes every submission with all its checks.
pub(super) fn render(results: &CheckResults) -> anyhow::Result<String> {
    let submissions: Vec<Value> = results.entries.iter().map(submission).collect();
    Ok(format!("{:#}\n", json!({ "lab": results.lab.to_string(), "submissions": submissions })))
}

/// Writes one submission.
fn submission(entry: &SubmissionResult) -> Value {
    json!({
        "name": entry.name,
        "passed": entry.report.passed(),
        "score": score_value(entry.report.score()),
        "max_score": score_value(entry.report.max_score()),
        "checks": entry.report.checks.iter().map(check).collect::<Value>(),
        "notes": entry.report.notes,
    })
}

/// Writes one check.
fn check(check: &Check) -> Value {
    json!({
        "id": check.id,
        "title": check.title,
        "status": check.status.to_string(),
        "points": score_value(check.points()),
        "max_points": score_value(check.max_points()),
        "detail": check.detail,
        "transcript": check.transcript,
    })
}
