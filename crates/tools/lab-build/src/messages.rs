//! Quoting what a tool printed.

use std::path::Path;

use lab_process::Cause;
use lab_text::shorten;

use crate::error::BuildError;
use crate::rejection::{Rejection, RejectionKind};

const MOST_LINES: usize = 30;
const LONGEST_LINE: usize = 200;

/// Returns as much of a tool's output as belongs in a report.
pub(crate) fn excerpt(output: &str) -> String {
    let mut lines = Vec::new();
    for line in output.trim_end().lines().take(MOST_LINES) {
        lines.push(shorten(&line.replace('\t', " "), LONGEST_LINE));
    }
    lines.join("\n")
}

/// Rejects a submission in the compiler's words.
pub(crate) fn compiler_says(output: &str) -> Rejection {
    let said = excerpt(output);
    let mut rejection = Rejection::new(RejectionKind::Other, format!("The compiler says:\n{said}"));
    rejection.cause = Cause::in_compiler_output(&said);
    rejection
}

/// Blames a tool, and quotes what it printed.
pub(crate) fn broken(tool: &Path, output: &str) -> BuildError {
    let said = lab_text::escape_lines(&excerpt(output));
    BuildError::BrokenToolchain(format!("{tool:?} does not work on this machine. It says:\n{said}"))
}
