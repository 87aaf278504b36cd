//! What several of the tests use.

use std::fs;
use std::path::PathBuf;

use loop_trace::{Options, Table, trace};

/// The source files in `tests/programs`.
pub(crate) fn programs() -> Vec<PathBuf> {
    let folder = fs::read_dir("tests/programs").unwrap();
    let mut paths: Vec<PathBuf> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().unwrap() == "java");
    paths.sort();
    paths
}

/// The default options, with `input` typed at the keyboard.
pub(crate) fn typing(input: &str) -> Options {
    let mut options = Options::default();
    options.input = input.to_owned();
    options
}

/// The table of a program that is not refused.
#[track_caller]
pub(crate) fn traced(source: &str) -> Table {
    trace(source, &Options::default()).unwrap()
}

/// Checks that a program is refused, with `cause` in the message, which starts with the line.
#[track_caller]
pub(crate) fn check_refused(source: &str, cause: &str) {
    let message = trace(source, &Options::default()).map(drop).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

/// A recursive method, and a call of it.
pub(crate) const FACT: &str = "static int fact(int n) {
    if (n <= 1) return 1;
    return n * fact(n - 1);
}
int x = fact(2);";
