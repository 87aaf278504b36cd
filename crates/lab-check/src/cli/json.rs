use serde_json::{Value, json};

use super::Entry;
use crate::{Check, Lab};

pub(super) fn render(lab: Lab, entries: &[Entry]) -> String {
    let submissions: Vec<Value> = entries.iter().map(submission).collect();
    format!("{:#}\n", json!({ "lab": lab.to_string(), "submissions": submissions }))
}

fn submission(entry: &Entry) -> Value {
    json!({
        "name": entry.name,
        "passed": entry.report.passed(),
        "checks": entry.report.checks.iter().map(check).collect::<Value>(),
        "notes": entry.report.notes,
    })
}

fn check(check: &Check) -> Value {
    json!({
        "id": check.id,
        "title": check.title,
        "status": check.status.to_string(),
        "detail": check.detail,
        "transcript": check.transcript,
    })
}
