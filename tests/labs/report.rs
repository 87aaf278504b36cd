//! Reading the JSON report of `labs check` on a submission.

use serde_json::Value;

use crate::support::Ended;

/// Gives the report on each submission, from a `run` that judged them all.
#[track_caller]
pub(crate) fn reports_in(run: &Ended) -> Vec<Value> {
    assert_eq!(run.stderr, "");
    let reports = run.json()["submissions"].as_array().unwrap().clone();
    let has_failure = reports.iter().any(|report| report["passed"] == false);
    assert_eq!(run.status, Some(i32::from(has_failure)));
    reports
}

/// Lists the checks that have this `status`.
pub(crate) fn checks<'a>(report: &'a Value, status: &str) -> Vec<&'a Value> {
    let checks = report["checks"].as_array().unwrap();
    checks.iter().filter(|check| check["status"] == status).collect()
}

/// Lists the ids of the checks that have this `status`.
pub(crate) fn ids<'a>(report: &'a Value, status: &str) -> Vec<&'a str> {
    checks(report, status).iter().map(|check| check["id"].as_str().unwrap()).collect()
}

/// Checks that only `id` failed, with `cause` in its detail.
#[track_caller]
pub(crate) fn check_fails(report: &Value, id: &str, cause: &str) {
    let [failed] = checks(report, "fail")[..] else { panic!("{report:#}") };
    assert!(failed["id"] == id && failed["detail"].as_str().unwrap().contains(cause), "{report:#}");
}

/// Checks that every check passed, and that no function went uncalled.
#[track_caller]
pub(crate) fn check_passes(report: &Value) {
    assert!(report["passed"] == true && checks(report, "skip").is_empty(), "{report:#}");
    assert!(!checks(report, "pass").is_empty() && !has_note(report, "functions:"), "{report:#}");
}

/// Checks that one of the notes contains `text`.
#[track_caller]
pub(crate) fn check_notes(report: &Value, text: &str) {
    assert!(has_note(report, text), "{report:#}");
}

/// Whether one of the notes contains `text`.
pub(crate) fn has_note(report: &Value, text: &str) -> bool {
    report["notes"].to_string().contains(text)
}

/// Checks that the submission was built, and that a line on its screen starts with `text`.
#[track_caller]
pub(crate) fn check_prints(report: &Value, text: &str) {
    let first = &report["checks"][0];
    let mut screen = first["transcript"].as_str().unwrap().lines();
    assert!(first["id"] != "builds" && screen.any(|line| line.starts_with(text)), "{report:#}");
}
