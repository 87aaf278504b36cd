//! What can go wrong, for a whole download or for one student.

use std::io;
use std::path::PathBuf;

use lab_text::escape;

/// Why nobody in a download can be graded.
#[derive(Debug, thiserror::Error)]
pub(crate) enum DownloadError {
    /// The file or folder could not be read.
    #[error("cannot read {}: {}", escape(&.0.to_string_lossy()), .1)]
    Unreadable(PathBuf, io::Error),
    /// The file is not a zip, or its list of entries is damaged.
    #[error("{} is not a zip, or is damaged; give the site's whole zip, or a folder", escape(&.0.to_string_lossy()))]
    NotAZip(PathBuf),
    /// Nothing in it is a student's work.
    #[error("there is no submission in {}", escape(&.0.to_string_lossy()))]
    NoSubmission(PathBuf),
}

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
