//! Stopping every run at once.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crate::error::ProcessError;

/// Set by [`interrupt`], and never cleared.
static FOR_GOOD: AtomicBool = AtomicBool::new(false);
/// Set while [`interrupt_during`] waits.
static FOR_NOW: AtomicBool = AtomicBool::new(false);

/// Ends every run, and lets no more start.
pub fn interrupt() {
    FOR_GOOD.store(true, Relaxed);
}

/// Ends every run, and lets none start until `wait` has returned.
pub fn interrupt_during(wait: impl FnOnce()) {
    FOR_NOW.store(true, Relaxed);
    wait();
    FOR_NOW.store(false, Relaxed);
}

/// Fails while runs are being interrupted. Any long loop should call this.
pub fn check_interrupt() -> Result<(), ProcessError> {
    if FOR_GOOD.load(Relaxed) || FOR_NOW.load(Relaxed) {
        Err(ProcessError::Interrupted)
    } else {
        Ok(())
    }
}
