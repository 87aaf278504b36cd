//! Timing a reply by the time that the program really had.
//!
//! Time spent waiting for a core is not the program's, so a busy machine delays a verdict and does
//! not change it. Time spent working or sleeping always counts, so an endless loop still fails.

use std::collections::HashMap;
use std::time::Duration;

use crate::activity::ThreadTimes;
use crate::procfs::thread_times;

/// A program that has not had its time after this many times the limit is given up on.
const MOST_LIMITS: u32 = 10;
/// Nearly every reply comes sooner than this, and so costs no sample.
const FIRST_SAMPLE: Duration = Duration::from_millis(20);
/// Samples are this far apart at first, and further as the reply drags on.
const BETWEEN_SAMPLES: Duration = Duration::from_millis(40);

/// How a reply stands against its time limit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Timing {
    InTime,
    /// The program has had all its time.
    Late,
    /// It has been kept from the processor for too long to go on waiting.
    Starved,
}

/// Accounts for the time that one reply takes. With no samples, all of it counts.
#[derive(Default)]
pub(crate) struct Stopwatch {
    limit: Duration,
    /// How far into the reply the last sample was taken.
    sampled_at: Option<Duration>,
    /// Each thread's times when it was last seen, by its id.
    threads: HashMap<u32, ThreadTimes>,
    worked: Duration,
    kept_waiting: Duration,
}

impl Stopwatch {
    pub(crate) fn new(limit: Duration) -> Self {
        Self { limit, ..Self::default() }
    }

    /// Judges the time that the reply of `process` has taken, after a sample if one is due.
    pub(crate) fn look(&mut self, elapsed: Duration, process: u32) -> Timing {
        if self.wants_sample(elapsed) {
            self.record(elapsed, thread_times(process));
        }
        self.timing(elapsed)
    }

    /// Whether [`record`](Self::record) should be called before the [`timing`](Self::timing) is read.
    fn wants_sample(&self, elapsed: Duration) -> bool {
        let due = match self.sampled_at {
            Some(last) => last + BETWEEN_SAMPLES.max(last / 8),
            None => FIRST_SAMPLE,
        };
        elapsed >= due || self.timing(elapsed) != Timing::InTime
    }

    /// Takes in the times of all the program's threads, as they are `elapsed` into the reply.
    fn record(&mut self, elapsed: Duration, threads: HashMap<u32, ThreadTimes>) {
        match self.sampled_at {
            Some(last) => self.add_interval(elapsed - last, &threads),
            // The threads' times go back before this reply, so they say nothing yet. If this
            // sample is late, though, even the checker could not get a core.
            None if !threads.is_empty() => self.kept_waiting = elapsed.saturating_sub(FIRST_SAMPLE),
            None => {}
        }
        self.sampled_at = Some(elapsed);
        self.threads.extend(threads);
    }

    /// Judges the time that the reply has taken.
    pub(crate) fn timing(&self, elapsed: Duration) -> Timing {
        // Threads can keep each other waiting, so their work counts whatever else is so.
        let had = elapsed.saturating_sub(self.kept_waiting).max(self.worked.min(elapsed));
        if had > self.limit {
            Timing::Late
        } else if elapsed > self.limit.saturating_mul(MOST_LIMITS) {
            Timing::Starved
        } else {
            Timing::InTime
        }
    }

    /// Adds up how long the threads worked and waited in the `interval` since the last sample.
    fn add_interval(&mut self, interval: Duration, threads: &HashMap<u32, ThreadTimes>) {
        // Threads wait side by side, so their waits do not add up.
        let mut longest_wait = Duration::ZERO;
        for (id, now) in threads {
            // A thread that is new since the last sample began with no time.
            let before = self.threads.get(id).copied().unwrap_or_default();
            let worked = now.worked.saturating_sub(before.worked);
            self.worked += worked;
            // The system adds a wait up only when it is over.
            let is_still_waiting = before.wants_a_core && worked.is_zero();
            let waited =
                if is_still_waiting { interval } else { now.waited.saturating_sub(before.waited) };
            longest_wait = longest_wait.max(waited);
        }
        self.kept_waiting += longest_wait;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How a 5-second limit ends, and after how many whole seconds, for `count` threads that each
    /// work and wait for these percentages of the time.
    fn outcome(count: u32, works: u32, waits: u32) -> (Timing, u64) {
        let mut stopwatch = Stopwatch::new(Duration::from_secs(5));
        let mut elapsed = FIRST_SAMPLE;
        while stopwatch.timing(elapsed) == Timing::InTime {
            let worked = elapsed * works / 100;
            let waited = elapsed * waits / 100;
            let times = ThreadTimes { worked, waited, wants_a_core: works + waits > 0 };
            stopwatch.record(elapsed, (0..count).map(|id| (id, times)).collect());
            elapsed += FIRST_SAMPLE;
        }
        (stopwatch.timing(elapsed), elapsed.as_secs_f64().round() as u64)
    }

    #[test]
    fn working_and_sleeping_count() {
        assert_eq!(outcome(1, 100, 0), (Timing::Late, 5));
        assert_eq!(outcome(1, 0, 0), (Timing::Late, 5));
        assert_eq!(outcome(0, 0, 0), (Timing::Late, 5));
    }

    #[test]
    fn an_endless_loop_on_a_busy_machine_is_late_once_it_has_had_its_time() {
        assert_eq!(outcome(1, 25, 75), (Timing::Late, 20));
    }

    #[test]
    fn threads_that_crowd_each_other_out_are_not_starved() {
        assert_eq!(outcome(50, 4, 96), (Timing::Late, 5));
    }

    #[test]
    fn a_program_that_hardly_gets_a_core_is_starved() {
        assert_eq!(outcome(1, 5, 95), (Timing::Starved, 50));
        // It has never had a turn, so no wait has been added up.
        let mut stopwatch = Stopwatch::new(Duration::from_secs(5));
        let queued = HashMap::from([(1, ThreadTimes { wants_a_core: true, ..Default::default() })]);
        stopwatch.record(FIRST_SAMPLE, queued.clone());
        stopwatch.record(Duration::from_secs(51), queued);
        assert_eq!(stopwatch.timing(Duration::from_secs(51)), Timing::Starved);
    }
}
