//! The report that Gradescope shows to a student.

use serde_json::{Value, json};

use super::results::{CheckResults, SubmissionResult, score_value};
use super::students::{shown_evidence, shown_notes};
use crate::error::CheckError;
use crate::report::{Check, Status};

/// Writes Gradescope's `results.json`. All output is marked as text, so none is taken for HTML.
pub(super) fn render(results: &CheckResults) -> anyhow::Result<String> {
    let [entry] = &results.entries[..] else { anyhow::bail!("Gradescope takes one submission") };
    let results = json!({
        "output": remarks(entry),
        "output_format": "text",
        "test_output_format": "text",
        "tests": entry.report.checks.iter().map(test).collect::<Value>(),
    });
    Ok(format!("{results:#}\n"))
}

/// Writes what stands above the tests. Staff find the cause of an error on stderr.
fn remarks(entry: &SubmissionResult) -> String {
    match &entry.error {
        None => shown_notes(&entry.report).join("\n"),
        Some(CheckError::SeveralPrograms(files)) => {
            let files = files.join(", ");
            format!("Not judged: there are several programs here: {files}. Hand in one.")
        }
        Some(_) => {
            "Not judged, through no fault of yours. Please tell the course staff.".to_owned()
        }
    }
}

/// Writes one check as one of Gradescope's tests.
fn test(check: &Check) -> Value {
    let mut test = json!({
        "name": format!("{}: {}", check.id, check.title),
        "score": score_value(check.points()),
        "max_score": score_value(check.max_points()),
        "status": if check.status == Status::Pass { "passed" } else { "failed" },
        "output": shown_evidence(check),
    });
    if check.is_hidden {
        test["visibility"] = "after_published".into();
    }
    test
}
