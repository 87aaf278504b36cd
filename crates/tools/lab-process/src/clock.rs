//! Waiting on the clock that programs read.

use std::time::{Duration, Instant};

use crate::error::ProcessError;
use crate::interrupt::check_interrupt;

/// C's `time` reads a clock that can be some milliseconds behind ours.
const CLOCK_MARGIN: Duration = Duration::from_millis(30);

/// Waits for `time` to pass on the clock that programs read.
pub fn wait(time: Duration) -> Result<(), ProcessError> {
    let end = Instant::now() + time + CLOCK_MARGIN;
    while Instant::now() < end {
        check_interrupt()?;
        std::thread::sleep(Duration::from_millis(10));
    }
    Ok(())
}
