//! Most programs here only print a line and end, which shows what was built at little cost.

use std::process::Command;

use serde_json::Value;

use crate::support::json;

/// Runs `command`, and returns its JSON report on one submission.
pub(super) fn report(command: &mut Command) -> Value {
    let output = command.args(["--format", "json"]).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    json(&output)["submissions"][0].take()
}

/// Checks that the submission was built, and that a line on its screen starts with `text`.
#[track_caller]
pub(super) fn check_prints(submission: &Value, text: &str) {
    let first = &submission["checks"][0];
    let mut screen = first["transcript"].as_str().unwrap().lines();
    assert!(first["id"] != "builds" && screen.any(|line| line.starts_with(text)), "{submission:#}");
}

/// Checks that one of the submission's notes contains `text`.
#[track_caller]
pub(super) fn check_notes(submission: &Value, text: &str) {
    assert!(submission["notes"].to_string().contains(text), "{submission:#}");
}

/// Returns the number at the start of the version that `tool` prints, or nothing if it is missing.
pub(super) fn major_version(tool: &str, option: &str) -> Option<u32> {
    let output = Command::new(tool).arg(option).output().ok()?;
    let text = String::from_utf8([output.stdout, output.stderr].concat()).ok()?;
    text.split(|c: char| !c.is_ascii_digit()).find_map(|number| number.parse().ok())
}
