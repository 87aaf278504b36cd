//! The correct programs in `tests/solutions`, and faults that are made by editing them.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::desk::Desk;
use crate::report::check_fails;

pub(super) fn solution_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions").join(name)
}

pub(super) fn solution(name: &str) -> String {
    std::fs::read_to_string(solution_path(name)).unwrap()
}

/// Gives the report on a solution after `edits`, unless what builds it is missing.
#[track_caller]
pub(super) fn judge_edited(name: &str, edits: &[(&str, &str)], options: &str) -> Option<Value> {
    let desk = Desk::with_tool_for(name)?;
    let mut source = solution(name);
    for (from, to) in edits {
        assert!(source.contains(from), "{name} has no {from:?}");
        source = source.replacen(from, to, 1);
    }
    desk.write(name, source);
    let (lab, _) = name.split_once('/').unwrap();
    Some(desk.judge(&format!("{lab} {name} {options}")))
}

/// Checks that a solution, after `edits`, fails only `id`, with `cause` in its detail.
#[track_caller]
pub(super) fn check_fault(name: &str, edits: &[(&str, &str)], id: &str, cause: &str) {
    if let Some(report) = judge_edited(name, edits, "") {
        check_fails(&report, id, cause);
    }
}
