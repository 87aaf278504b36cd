//! The running score of a lesson that is typed a line at a time.

use std::time::Duration;

use unicode_normalization::UnicodeNormalization;

use crate::plural::counted;
use crate::report::{accuracy_and_speed, words_per_minute};

/// What has been typed so far.
#[derive(Default)]
pub(super) struct Score {
    pub(super) attempts: u64,
    pub(super) correct: u64,
    /// The characters of the correct attempts, with Enter as one.
    characters: usize,
    /// The time from the start of the clock to the last attempt.
    pub(super) elapsed: Duration,
}

impl Score {
    /// Counts an attempt at `phrase`, which ended when the clock showed `elapsed`.
    pub(super) fn record(&mut self, phrase: &str, is_right: bool, elapsed: Duration) {
        self.attempts += 1;
        self.elapsed = elapsed;
        if is_right {
            self.correct += 1;
            self.characters += phrase.nfc().count() + 1;
        }
    }

    /// Writes a result whose first sentence begins with `achievement`.
    pub(super) fn result(&self, achievement: &str) -> String {
        if self.attempts == 0 {
            return "You stopped before the first attempt.".to_owned();
        }
        let attempts = counted(self.attempts, "attempt");
        let seconds = self.elapsed.as_secs_f64();
        let figures = accuracy_and_speed(
            self.correct as f64 / self.attempts as f64,
            words_per_minute(self.characters as f64, self.elapsed),
        );
        format!("{achievement} in {attempts} and {seconds:.1} seconds.\n{figures}")
    }
}
