use serde_json::{Value, json};

use super::results::{Results, Score};
use super::text;
use crate::report::{Check, Status};

/// Writes Gradescope's `results.json`. All output is marked as text, so none is taken for HTML.
pub(super) fn render(results: &Results) -> anyhow::Result<String> {
    let [entry] = &results.entries[..] else { anyhow::bail!("Gradescope takes one submission") };
    let mut remarks = entry.report.notes.clone();
    remarks.push(text::by_eye(results.lab));
    let results = json!({
        "output": remarks.join("\n"),
        "output_format": "text",
        "test_output_format": "text",
        "tests": entry.report.checks.iter().map(test).collect::<Value>(),
    });
    Ok(format!("{results:#}\n"))
}

fn test(check: &Check) -> Value {
    let score = Score::of_check(check);
    let passed = check.status == Status::Pass;
    json!({
        "name": format!("{}: {}", check.id, check.title),
        "score": score.earned,
        "max_score": score.possible,
        "status": if passed { "passed" } else { "failed" },
        "output": text::evidence(check),
    })
}
