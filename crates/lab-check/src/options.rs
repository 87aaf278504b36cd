//! What to judge, and how.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use lab_process::Connection;

/// A solution to judge.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Submission {
    /// A source file, a folder of them, or an executable.
    Path(PathBuf),
    /// A program and its arguments, run in the current folder.
    Command(OsString, Vec<OsString>),
}

/// How to judge. Start from `Options::default()` and set what differs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The instructor's files or folders. They are added to the build, replacing any of that name.
    pub with: Vec<PathBuf>,
    /// Whether to add the check `wording`.
    pub strict: bool,
    /// The ids of checks to leave out of the report.
    pub skip: Vec<String>,
    /// How long a reply may take: 5 seconds by default. A compiler or simulation gets at least 60.
    pub timeout: Duration,
    /// Whether to play a guessing game, however long it takes, until its range is proven.
    pub thorough: bool,
    pub(crate) connection: Connection,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            with: Vec::new(),
            strict: false,
            skip: Vec::new(),
            timeout: Duration::from_secs(5),
            thorough: false,
            connection: Connection::BEST,
        }
    }
}
