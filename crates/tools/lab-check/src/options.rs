//! What to judge, and how.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use lab_process::{Confinement, Connection};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(5);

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
///
/// These are laid over a lab file's settings: what is left at its default is as the file says.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The instructor's files or folders. They are added to the build, replacing any of that name.
    pub with: Vec<PathBuf>,
    /// Whether to add the check `wording`.
    pub strict: bool,
    /// Whether to add the check `functions`, in a lab whose handout names any.
    pub functions: bool,
    /// Whether to add the rules for the code that are off by default, as the built-in labs' are.
    pub code: bool,
    /// The ids of checks to leave out of the report.
    pub skip: Vec<String>,
    /// The ids of the only checks to report on. If there is none, that is all of them.
    pub only: Vec<String>,
    /// How long a reply may take: 5 seconds by default. A compiler or simulation gets at least 60.
    pub timeout: Duration,
    /// Whether to go on, however long it takes, until a range or a random outcome is proven.
    pub thorough: bool,
    pub(crate) connection: Connection,
    /// Whether every run is to be a fresh process.
    pub(crate) is_fresh_only: bool,
    pub(crate) confinement: Option<Confinement>,
    /// The instructor's files that are to be read from a copy, each with where that is.
    pub(crate) copies: BTreeMap<PathBuf, PathBuf>,
    /// Whether the command line gave the timeout, which may be the default one.
    pub(crate) is_timeout_given: bool,
}

impl Options {
    /// Says where the instructor's file or folder at `path` is to be read.
    pub(crate) fn place_of(&self, path: PathBuf) -> PathBuf {
        self.copies.get(&path).cloned().unwrap_or(path)
    }

    /// Whether the timeout overrides a lab file's.
    pub(crate) fn sets_timeout(&self) -> bool {
        self.is_timeout_given || self.timeout != DEFAULT_TIMEOUT
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            with: Vec::new(),
            strict: false,
            functions: false,
            code: false,
            skip: Vec::new(),
            only: Vec::new(),
            timeout: DEFAULT_TIMEOUT,
            thorough: false,
            connection: Connection::BEST,
            is_fresh_only: false,
            confinement: None,
            copies: BTreeMap::new(),
            is_timeout_given: false,
        }
    }
}
