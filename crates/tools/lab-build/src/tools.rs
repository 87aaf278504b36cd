//! Finding compilers and interpreters, and running them.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use lab_process::{Launch, Runner};
use lab_text::last_line;

use crate::error::BuildError;
use crate::messages::broken;

/// Finds a program on the PATH.
pub(crate) fn find(name: impl AsRef<OsStr>) -> Result<PathBuf, BuildError> {
    match which::which(&name) {
        Ok(program) => Ok(std::path::absolute(program)?),
        Err(_) => Err(BuildError::NotInstalled(name.as_ref().to_string_lossy().into_owned())),
    }
}

/// Asks the tool `name`, which may be a version manager's launcher, for a path. It is asked once.
pub(crate) fn ask_for_path(
    known: &OnceLock<PathBuf>,
    name: &str,
    question: &str,
    runner: &Runner,
) -> Result<PathBuf, BuildError> {
    if let Some(path) = known.get() {
        return Ok(path.clone());
    }
    let tool = find(name)?;
    let answer = runner.run_trusted(&launch(&tool, options(question), no_ones_folder()))?;
    if !answer.succeeded {
        return Err(broken(&tool, &answer.text));
    }
    Ok(known.get_or_init(|| last_line(&answer.text).into()).clone())
}

/// Gives a folder to run a trusted tool in, where no submission can have left settings for it.
pub(crate) fn no_ones_folder() -> &'static Path {
    Path::new("/")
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
