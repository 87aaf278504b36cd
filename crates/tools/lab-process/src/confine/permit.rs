//! What one confined process may do.

use std::path::PathBuf;

/// The most bytes that a confined program may put in one file.
pub(super) const LARGEST_FILE: u64 = 100 << 20;
/// The size at which the system stops a file. It is one byte more, to tell that a program went past.
pub(super) const STOPPED_FILE: u64 = LARGEST_FILE + 1;

/// What one confined process, and all that it starts, may do.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Permit {
    pub(super) role: Role,
    /// The one folder that it may write in. It is also its home and temporary folder.
    pub(crate) own_folder: PathBuf,
    /// The other files and folders that it may read and run.
    pub(super) readable: Vec<PathBuf>,
}

/// What kind of process is confined.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    /// A compiler or the like, which must be able to mark a file as executable.
    Tool,
    /// A stranger's program.
    Program,
}
