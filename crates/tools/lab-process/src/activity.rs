//! What the system can tell about a running program.

use std::time::Duration;

/// Whether a program is waiting for a line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(crate) enum Activity {
    /// It has taken our last line, and is blocked until the next.
    Reading,
    /// It is working, or sleeping.
    Busy,
    /// Only its silence can tell.
    Unknown,
}

/// What the scheduler has done with one thread since it began.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ThreadTimes {
    /// Its time on a core.
    pub(crate) worked: Duration,
    /// Its time in the queue for a core.
    pub(crate) waited: Duration,
    /// Whether it is now on a core or in the queue, and not asleep.
    pub(crate) wants_a_core: bool,
}
