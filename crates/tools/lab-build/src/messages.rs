//! Quoting what a tool printed.

use std::path::Path;

use lab_text::shorten;

use crate::error::BuildError;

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
pub(crate) fn compiler_says(output: &str) -> BuildError {
    BuildError::Rejected(format!("The compiler says:\n{}", excerpt(output)))
}

/// Blames a tool, and quotes what it printed.
pub(crate) fn broken(tool: &Path, output: &str) -> BuildError {
    let said = lab_text::escape_lines(&excerpt(output));
    BuildError::BrokenToolchain(format!("{tool:?} does not work on this machine. It says:\n{said}"))
}
