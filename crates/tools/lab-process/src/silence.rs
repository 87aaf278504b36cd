//! How often to look at a program that is printing nothing.

use std::time::{Duration, Instant};

/// The waits between looks at a silent program start at this, and double up to the next.
const SHORTEST_NAP: Duration = Duration::from_micros(20);
const USUAL_NAP: Duration = Duration::from_millis(2);
/// In a long silence they grow slowly to this, or looking would itself crowd a busy machine.
const LONGEST_NAP: Duration = Duration::from_millis(30);

/// The time since a program last printed.
pub(crate) struct Silence {
    pub(crate) since: Instant,
    /// How long it must last to mean waiting, once that has been worked out.
    pub(crate) patience: Option<Duration>,
    nap: Duration,
}

impl Silence {
    pub(crate) fn new() -> Self {
        Self { since: Instant::now(), patience: None, nap: SHORTEST_NAP }
    }

    /// How long to wait for output before the next look. It is longer each time.
    pub(crate) fn next_nap(&mut self) -> Duration {
        let nap = self.nap;
        let ceiling = (self.since.elapsed() / 32).clamp(USUAL_NAP, LONGEST_NAP);
        self.nap = ceiling.min(2 * nap);
        nap
    }
}
