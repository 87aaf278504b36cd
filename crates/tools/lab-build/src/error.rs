//! Why a build can fail, and whose fault that is.

use std::io;
use std::path::PathBuf;

use lab_process::ProcessError;

use crate::rejection::{Rejection, RejectionKind};

/// Why there is no program to run. Only `Rejected` is the submission's fault.
#[derive(Debug)]
pub enum BuildError {
    /// Something is wrong with the submission.
    Rejected(Box<Rejection>),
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

impl BuildError {
    /// Rejects a submission for a `reason` of no special kind.
    pub(crate) fn rejected(reason: impl ToString) -> Self {
        Rejection::new(RejectionKind::Other, reason).into()
    }
}

impl From<Rejection> for BuildError {
    fn from(rejection: Rejection) -> Self {
        Self::Rejected(Box::new(rejection))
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
