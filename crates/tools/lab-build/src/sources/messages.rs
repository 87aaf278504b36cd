//! What is said about files that are not a program.

use std::path::{Path, PathBuf};

use crate::sources::error::SourceError;
use crate::sources::language::extension;

const SOURCE: &str =
    "source in Java, Python, C, C++, Rust or JavaScript (.java, .py, .c, .cpp, .rs, .js)";
const OTHER_LANGUAGES: &str =
    "For another language, give the command that runs it in place of the path: -- ruby guess.rb";

/// Rejects a single file that is no program.
pub(crate) fn not_a_program(file: &Path) -> SourceError {
    let advice = advice(&[file.to_owned()]);
    SourceError::Rejected(format!("This file is neither an executable nor {SOURCE}.\n{advice}"))
}

/// Rejects a folder that holds only these other files.
pub(crate) fn no_source(files: &[PathBuf]) -> SourceError {
    SourceError::Rejected(format!("There is no {SOURCE} of up to 1 MiB here.\n{}", advice(files)))
}

/// Says what to hand in instead of these files.
fn advice(files: &[PathBuf]) -> String {
    for file in files {
        let kind = match extension(file).as_deref() {
            Some("class" | "jar" | "pyc" | "o" | "exe") => "compiled code",
            Some("doc" | "docx" | "odt" | "pages" | "pdf" | "rtf") => "a document",
            Some("jpeg" | "jpg" | "png") => "a picture",
            Some("7z" | "gz" | "rar" | "tar" | "tgz" | "zip") => "an archive",
            Some("ipynb") => "a notebook",
            _ => continue,
        };
        let name = file.file_name().unwrap_or(file.as_os_str()).display();
        return format!("{name} is {kind}; hand in the source, as your editor saved it.");
    }
    OTHER_LANGUAGES.to_owned()
}
