//! Wording that several parts of a build share.

use std::path::{Path, PathBuf};

use lab_text::shorten;

use crate::error::BuildError;
use crate::language::extension;

const SOURCE: &str =
    "source in Java, Python, C, C++, Rust or JavaScript (.java, .py, .c, .cpp, .rs, .js)";
const OTHER_LANGUAGES: &str =
    "For another language, give the command that runs it in place of the path: -- ruby guess.rb";
const MOST_NAMES: usize = 10;
const MOST_LINES: usize = 30;
const LONGEST_LINE: usize = 200;

/// Keeps the first few names, and counts the rest.
pub(crate) fn first_few(mut names: Vec<String>) -> Vec<String> {
    if names.len() > MOST_NAMES {
        let rest = names.split_off(MOST_NAMES);
        names.push(format!("and {} more", rest.len()));
    }
    names
}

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

/// Rejects a single file that is no program.
pub(crate) fn not_a_program(file: &Path) -> BuildError {
    let advice = advice(&[file.to_owned()]);
    BuildError::Rejected(format!("This file is neither an executable nor {SOURCE}.\n{advice}"))
}

/// Rejects a folder that holds only these other files.
pub(crate) fn no_source(files: &[PathBuf]) -> BuildError {
    BuildError::Rejected(format!("There is no {SOURCE} of up to 1 MiB here.\n{}", advice(files)))
}

/// Says what to hand in instead of these files.
fn advice(files: &[PathBuf]) -> String {
    for file in files {
        let kind = match extension(file).as_deref() {
            Some("class" | "jar" | "pyc" | "o" | "exe") => "compiled code",
            Some("doc" | "docx" | "odt" | "pages" | "pdf" | "rtf") => "a document",
            Some("jpeg" | "jpg" | "png") => "a picture",
            _ => continue,
        };
        let name = file.file_name().unwrap_or(file.as_os_str()).display();
        return format!("{name} is {kind}; hand in the source, as your editor saved it.");
    }
    OTHER_LANGUAGES.to_owned()
}
