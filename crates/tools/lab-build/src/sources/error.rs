//! Why no program was found.

use std::io;
use std::path::PathBuf;

use lab_process::ProcessError;

/// Why there is nothing to build. Only `Rejected` is the submission's fault.
#[derive(Debug)]
pub enum SourceError {
    /// What is wrong with the submission, explained for its author.
    Rejected(String),
    /// This file or folder could not be read.
    Unreadable(PathBuf, io::Error),
    /// Each of these files is a program, and nothing tells which is meant.
    SeveralPrograms(Vec<String>),
    /// The copy could not be written, or the work was interrupted.
    Process(ProcessError),
}

impl From<ProcessError> for SourceError {
    fn from(error: ProcessError) -> Self {
        Self::Process(error)
    }
}

impl From<io::Error> for SourceError {
    fn from(error: io::Error) -> Self {
        Self::Process(error.into())
    }
}
