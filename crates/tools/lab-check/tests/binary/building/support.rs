//! Most programs here only print a line and end, which shows what was built at little cost.

use std::process::Command;

use serde_json::Value;

use crate::support::{Desk, json};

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

/// Checks that `command` ends with status 2, and names `cause`.
#[track_caller]
pub(super) fn check_not_judged(command: &mut Command, cause: &str) {
    let output = command.output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(2) && stderr.contains(cause), "{output:?}");
}

/// Checks that a command line ends with status 2, names `cause` and leaves nothing behind.
#[track_caller]
pub(super) fn check_refused(desk: &Desk, arguments: &str, cause: &str) {
    check_not_judged(&mut desk.command(&arguments.split(' ').collect::<Vec<_>>()), cause);
    desk.check_nothing_is_left();
}

/// Returns the number at the start of the version that `tool` prints, or nothing if it is missing.
pub(super) fn major_version(tool: &str, option: &str) -> Option<u32> {
    let output = Command::new(tool).arg(option).output().ok()?;
    let text = String::from_utf8([output.stdout, output.stderr].concat()).ok()?;
    text.split(|c: char| !c.is_ascii_digit()).find_map(|number| number.parse().ok())
}
