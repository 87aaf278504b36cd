//! What is said about files that are not a program.

use std::path::{Path, PathBuf};

use crate::error::BuildError;
use crate::rejection::{Rejection, RejectionKind};
use crate::sources::language::extension;

const SOURCE: &str =
    "source in Java, Python, C, C++, Rust or JavaScript (.java, .py, .c, .cpp, .rs, .js)";

/// Rejects a single file that is no program.
pub(crate) fn not_a_program(file: &Path) -> BuildError {
    reject(&[file.to_owned()], &format!("This file is neither an executable nor {SOURCE}."))
}

/// Rejects a folder that holds only these other files.
pub(crate) fn no_source(files: &[PathBuf]) -> BuildError {
    reject(files, &format!("There is no {SOURCE} of up to 1 MiB here."))
}

/// Rejects these `files` for `reason`, and says what to hand in instead if their kind is known.
fn reject(files: &[PathBuf], reason: &str) -> BuildError {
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
        let advice = format!("{name} is {kind}; hand in the source, as your editor saved it.");
        return BuildError::rejected(format!("{reason}\n{advice}"));
    }
    Rejection::new(RejectionKind::UnknownLanguage, reason).into()
}
