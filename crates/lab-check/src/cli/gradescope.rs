use serde_json::{Value, json};

use super::{Entry, text};
use crate::{Check, Lab, Status};

/// Gradescope's `results.json`. All output is marked as text, so none is taken for HTML.
pub(super) fn render(lab: Lab, entry: &Entry) -> String {
    let mut remarks = entry.report.notes.clone();
    remarks.push(text::by_eye(lab));
    let results = json!({
        "output": remarks.join("\n"),
        "output_format": "text",
        "test_output_format": "text",
        "tests": entry.report.checks.iter().map(test).collect::<Value>(),
    });
    format!("{results:#}\n")
}

fn test(check: &Check) -> Value {
    let passed = check.status == Status::Pass;
    json!({
        "name": format!("{}: {}", check.id, check.title),
        "score": u8::from(passed),
        "max_score": 1,
        "status": if passed { "passed" } else { "failed" },
        "output": text::evidence(check),
    })
}
