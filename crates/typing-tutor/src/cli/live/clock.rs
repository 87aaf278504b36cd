//! The clock of a live lesson.

use std::time::{Duration, Instant};

/// A clock that starts at the first key. It is told the time, so a test can choose that.
pub(super) struct Clock {
    /// How long a timed lesson lasts.
    limit: Option<Duration>,
    start: Option<Instant>,
    /// The time from the first key to the latest one.
    typing: Duration,
    /// The time from the first key until the clock was last told the time.
    running: Duration,
}

impl Clock {
    /// Makes a clock that has not started.
    pub(super) fn new(limit: Option<Duration>) -> Self {
        Self { limit, start: None, typing: Duration::ZERO, running: Duration::ZERO }
    }

    /// Notes that a key was pressed at `time`.
    pub(super) fn note_key(&mut self, time: Instant) {
        match self.start {
            Some(start) => self.typing = time - start,
            None => self.start = Some(time),
        }
    }

    /// Moves on to `now`, if it has started.
    pub(super) fn advance(&mut self, now: Instant) {
        if let Some(start) = self.start {
            self.running = now - start;
        }
    }

    /// Whether there has been a first key.
    pub(super) fn has_started(&self) -> bool {
        self.start.is_some()
    }

    /// Whether the lesson has a time limit.
    pub(super) fn is_timed(&self) -> bool {
        self.limit.is_some()
    }

    /// How much of a timed lesson is still to come.
    pub(super) fn time_left(&self) -> Option<Duration> {
        self.limit.map(|limit| limit.saturating_sub(self.running))
    }

    /// Whether this is a timed lesson that has run out.
    pub(super) fn is_up(&self) -> bool {
        self.time_left() == Some(Duration::ZERO)
    }

    /// The time that the result goes by: the whole limit if that ran out, or else up to the last key.
    pub(super) fn elapsed(&self) -> Duration {
        match self.limit {
            Some(limit) if self.is_up() => limit,
            _ => self.typing,
        }
    }
}
