//! What to run, and how.

use std::ffi::OsString;
use std::path::PathBuf;

/// A command line, and where to run it.
#[derive(Clone, Debug)]
pub struct Launch {
    /// The executable file.
    pub program: PathBuf,
    /// What follows it on the command line.
    pub arguments: Vec<OsString>,
    /// The folder to run it in, if not the current one. A tool runs there, and each run of an
    /// [`Executable`](crate::Executable) in a fresh copy of it.
    pub folder: Option<PathBuf>,
}

/// How programs are connected to the checker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    /// A terminal, and `/proc` to see the program wait.
    Watched,
    /// A terminal and quiet time, as on macOS.
    Quiet,
    /// Pipes and quiet time, as on Windows.
    Pipes,
}

impl Connection {
    /// The best that this system offers.
    pub const BEST: Self = if cfg!(unix) { Self::Watched } else { Self::Pipes };

    /// Whether `Watched` really sees programs wait here, and does not fall back on quiet time.
    pub fn can_watch() -> bool {
        crate::procfs::proc_is_usable()
    }
}

/// How soon a program can be expected to reply.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// It answers at once.
    Dialogue,
    /// It may work in silence for a long time.
    Computation,
}
