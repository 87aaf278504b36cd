//! A submission that has no source. It is either an executable, or rejected with advice.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use lab_code::extension;

use crate::error::BuildError;
use crate::rejection::{Rejection, RejectionKind};

const SOURCE: &str =
    "source in Java, Python, C, C++, Rust or JavaScript (.java, .py, .c, .cpp, .rs, .js)";

/// How a script starts, and a binary for Linux, for macOS, or for two kinds of Mac at once.
const MARKS: [&[u8]; 4] = [b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

/// Returns the full path of the executable at `path`, or says why it is not one.
pub(crate) fn locate_executable(path: &Path) -> Result<PathBuf, BuildError> {
    if !is_program(path).map_err(|error| BuildError::Unreadable(path.to_owned(), error))? {
        return Err(not_a_program(path));
    }
    match which::which(std::path::absolute(path)?) {
        Ok(program) => Ok(program),
        Err(_) if cfg!(unix) => Err(BuildError::rejected(format!(
            "This file is not marked as executable. Mark it with: chmod +x {path:?}"
        ))),
        Err(_) => Err(not_a_program(path)),
    }
}

/// Whether the file starts as a script or a binary does, or on Windows is named as one.
///
/// On a memory stick every file is "executable", and the system would hand notes to the shell.
fn is_program(path: &Path) -> io::Result<bool> {
    if cfg!(windows) {
        return Ok(matches!(extension(path).as_deref(), Some("exe" | "com" | "bat" | "cmd")));
    }
    // A Java class starts with the last of the marks.
    if extension(path).as_deref() == Some("class") {
        return Ok(false);
    }
    let mut start = Vec::new();
    File::open(path)?.take(4).read_to_end(&mut start)?;
    Ok(MARKS.iter().any(|mark| start.starts_with(mark)))
}

/// Rejects a single file that is no program.
fn not_a_program(file: &Path) -> BuildError {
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
