//! What can go wrong in unpacking one student's work.

use std::io;

use crate::download::paths::shown;

/// Why one student's files were not unpacked. Some of them may have been written.
#[derive(Debug, thiserror::Error)]
pub(crate) enum UnpackError {
    /// The work is damaged, locked or too large, so a person must look. This is a whole sentence,
    /// and the names in it are not escaped.
    #[error("{0}")]
    Submission(String),
    /// A fault of the machine, such as a full disk.
    #[error(transparent)]
    System(#[from] io::Error),
    /// The caller asked to stop.
    #[error("stopped")]
    Stopped,
}

/// Makes the error for a zip, or a file in one, that is not as it was written.
pub(crate) fn damaged(name: &str) -> UnpackError {
    refusal(name, "is damaged")
}

/// Makes the error for a file or folder that the system would not read.
pub(crate) fn unreadable(name: &str, cause: impl std::fmt::Display) -> UnpackError {
    refusal(name, &format!("cannot be read: {cause}"))
}

/// Makes an error that says `fault` of the file `name`.
pub(crate) fn refusal(name: &str, fault: &str) -> UnpackError {
    UnpackError::Submission(format!("{} {fault}.", shown(name)))
}
