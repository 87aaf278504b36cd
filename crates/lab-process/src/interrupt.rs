//! Stopping every run at once.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::error::ProcessError;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Ends every run, and lets no more start.
pub fn interrupt() {
    INTERRUPTED.store(true, Relaxed);
}

/// Fails once [`interrupt`] has been called. Any long loop should call this.
pub fn check_interrupt() -> Result<(), ProcessError> {
    if INTERRUPTED.load(Relaxed) { Err(ProcessError::Interrupted) } else { Ok(()) }
}
