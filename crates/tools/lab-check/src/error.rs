//! Why a submission has no report.

use std::path::PathBuf;
use std::{fmt, io};

use lab_build::{BuildError, Rejection};
use lab_process::ProcessError;

/// Why a submission could not be judged. What is wrong with one that could is in its report.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// No lab has this name.
    #[error("there is no lab {0:?}; the labs are {labs}", labs = crate::built_in::names().join(", "))]
    UnknownLab(String),
    /// This file or folder could not be read.
    #[error("could not read {0:?}: {1}")]
    Unreadable(PathBuf, io::Error),
    /// This compiler, interpreter or command is not installed.
    #[error("{0:?} is needed, but it is not installed or not on the PATH")]
    NotInstalled(String),
    /// Each of these files is a program, and none has the name that the handout gives.
    #[error("there are several programs here: {}; name the one to check, and add any file it needs with --with", .0.join(", "))]
    SeveralPrograms(Vec<String>),
    /// The system refused a temporary folder, a terminal or a process.
    #[error("could not run the submission: {0}")]
    System(io::Error),
    /// Ctrl-C was pressed, or a signal asked the checker to stop.
    #[error("stopped by Ctrl-C")]
    Interrupted,
    /// A compiler or interpreter is installed, but does not work. This says which, and how.
    #[error("{0}")]
    BrokenToolchain(String),
    /// A time limit passed while other work kept the program from the processor.
    #[error("the machine was too busy to give the program its time; try again when it is quieter")]
    Starved,
    /// A lab file has a mistake. This says what it is, and shows its line with a caret.
    #[error("{0}")]
    BadLabFile(String),
    /// A check starts this file of the instructor's, which cannot be built with a command.
    #[error("the lab builds {0:?} with the submission, so it needs source files and not a command")]
    NeedsSource(PathBuf),
    /// The submission cannot be built while it is confined. This says why.
    #[error("{0}")]
    Confined(String),
}

/// Writes the message, since this is what `main` prints when `?` ends it.
impl fmt::Debug for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<io::Error> for CheckError {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

/// Gives the reason why a submission was rejected, or else the error that kept it from being judged.
pub(crate) fn from_build(error: BuildError) -> Result<Rejection, CheckError> {
    Err(match error {
        BuildError::Rejected(rejection) => return Ok(*rejection),
        BuildError::Unreadable(path, error) => CheckError::Unreadable(path, error),
        BuildError::NotInstalled(tool) => CheckError::NotInstalled(tool),
        BuildError::BrokenToolchain(cause) => CheckError::BrokenToolchain(cause),
        BuildError::SeveralPrograms(files) => CheckError::SeveralPrograms(files),
        BuildError::Confined(cause) => CheckError::Confined(cause),
        BuildError::Process(error) => from_process(error),
    })
}

/// Converts an error of lab-process. A `From` would put an internal type in the public interface.
pub(crate) fn from_process(error: ProcessError) -> CheckError {
    match error {
        ProcessError::System(error) => CheckError::System(error),
        ProcessError::Interrupted => CheckError::Interrupted,
        ProcessError::Unconfirmed => CheckError::System(io::Error::other(error)),
        ProcessError::Starved => CheckError::Starved,
    }
}
