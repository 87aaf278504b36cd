//! Finding compilers and interpreters, and running them.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use lab_process::Launch;

use crate::error::BuildError;

/// Finds a program on the PATH.
pub(crate) fn find(name: impl AsRef<OsStr>) -> Result<PathBuf, BuildError> {
    match which::which(&name) {
        Ok(program) => Ok(std::path::absolute(program)?),
        Err(_) => Err(BuildError::NotInstalled(name.as_ref().to_string_lossy().into_owned())),
    }
}

/// Makes the command that runs `program` in `folder`.
pub(crate) fn launch(
    program: &Path,
    arguments: impl IntoIterator<Item: Into<OsString>>,
    folder: &Path,
) -> Launch {
    let arguments = arguments.into_iter().map(Into::into).collect();
    Launch { program: program.to_owned(), arguments, folder: Some(folder.to_owned()) }
}

/// Splits options that are written as on a command line, with no quotes.
pub(crate) fn options(line: &str) -> Vec<OsString> {
    line.split_whitespace().map(OsString::from).collect()
}
