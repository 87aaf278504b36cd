//! What can go wrong in running a program.

use std::io;

/// Why a program could not be run. None of these is the program's fault.
#[derive(Debug, thiserror::Error)]
pub enum ProcessError {
    /// The system refused a temporary folder, a terminal or a process.
    #[error(transparent)]
    System(#[from] io::Error),
    /// [`interrupt`](crate::interrupt()) was called.
    #[error("stopped by Ctrl-C")]
    Interrupted,
    /// A time limit passed while other work kept the program from the processor.
    #[error("the machine was too busy")]
    Starved,
    /// A verdict rests on quick runs that a fresh process did not bear out, so judging starts again.
    #[error("a quick run was not borne out")]
    Unconfirmed,
}
