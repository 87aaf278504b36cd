//! Why a build can fail, and whose fault that is.

use std::io;
use std::path::PathBuf;

use lab_process::ProcessError;

use crate::sources::SourceError;

/// Why there is no program to run. Only `Rejected` is the submission's fault.
#[derive(Debug)]
pub enum BuildError {
    /// What is wrong with the submission, explained for its author.
    Rejected(String),
    /// This file or folder could not be read.
    Unreadable(PathBuf, io::Error),
    /// This compiler, interpreter or command is not installed.
    NotInstalled(String),
    /// A compiler or interpreter is installed, but does not work. This says which, and how.
    BrokenToolchain(String),
    /// Each of these files is a program, and nothing tells which is meant.
    SeveralPrograms(Vec<String>),
    /// It cannot be built while it is confined, for this reason.
    Confined(String),
    /// A tool could not be run.
    Process(ProcessError),
}

impl From<SourceError> for BuildError {
    fn from(error: SourceError) -> Self {
        match error {
            SourceError::Rejected(detail) => Self::Rejected(detail),
            SourceError::Unreadable(path, cause) => Self::Unreadable(path, cause),
            SourceError::SeveralPrograms(names) => Self::SeveralPrograms(names),
            SourceError::Process(cause) => Self::Process(cause),
        }
    }
}

impl From<ProcessError> for BuildError {
    fn from(error: ProcessError) -> Self {
        Self::Process(error)
    }
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::Process(error.into())
    }
}
