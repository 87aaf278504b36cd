use std::fmt;
use std::time::Duration;

use unicode_normalization::UnicodeNormalization;

use crate::Lesson;
use crate::plural::counted;

/// Typists count five characters as a word, whatever the real words are.
const CHARACTERS_PER_WORD: f64 = 5.0;
/// Anything faster was piped in or pasted.
const FASTEST_SECONDS_PER_CHARACTER: f64 = 0.020;

/// How a finished lesson went. It prints as the tutor's three closing lines.
///
/// [`run_lesson`](crate::run_lesson) returns one, so that you can go on to use its figures:
///
/// ```
/// use typing_tutor::{Console, Lesson, run_lesson};
///
/// let mut console = Console::scripted("\nqeue\nqueue\nqueue\nqueue\n");
/// let report = run_lesson(&mut console, &Lesson::new("queue", 3)?, std::time::Instant::now)?;
/// assert_eq!((report.attempts, report.accuracy()), (4, 0.75));
/// match report.words_per_minute() {
///     Some(speed) => println!("{speed:.0} words per minute"),
///     None => println!("No person types that fast."),
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// What was asked for.
    pub lesson: Lesson,
    /// The lines typed, right and wrong.
    pub attempts: u64,
    /// The time from the start of the clock to the last answer.
    pub elapsed: Duration,
}

impl Report {
    /// The share of attempts that were right, from 0 to 1.
    pub fn accuracy(&self) -> f64 {
        self.lesson.times() as f64 / self.attempts as f64
    }

    /// The speed over the correct attempts, with Enter as a character, or `None` if no person
    /// types that fast.
    pub fn words_per_minute(&self) -> Option<f64> {
        let keys_per_attempt = self.lesson.word().nfc().count() + 1;
        words_per_minute(keys_per_attempt as f64 * self.lesson.times() as f64, self.elapsed)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "You typed '{}' correctly {} in {} and {:.1} seconds.",
            self.lesson.word(),
            counted(self.lesson.times(), "time"),
            counted(self.attempts, "attempt"),
            self.elapsed.as_secs_f64(),
        )?;
        f.write_str(&accuracy_and_speed(self.accuracy(), self.words_per_minute()))
    }
}

/// Works out the speed of typing `characters` in `elapsed`, or `None` if no person is that fast.
pub(crate) fn words_per_minute(characters: f64, elapsed: Duration) -> Option<f64> {
    let seconds = elapsed.as_secs_f64();
    if seconds / characters >= FASTEST_SECONDS_PER_CHARACTER {
        Some(characters / CHARACTERS_PER_WORD / (seconds / 60.0))
    } else {
        None
    }
}

/// Writes the two lines that give a result's figures. `accuracy` is from 0 to 1.
pub(crate) fn accuracy_and_speed(accuracy: f64, words_per_minute: Option<f64>) -> String {
    let percent = (100.0 * accuracy).round();
    match words_per_minute {
        Some(speed) => format!("Accuracy: {percent}%\nSpeed: {speed:.1} words per minute"),
        None => format!("Accuracy: {percent}%\nSpeed: too fast to measure"),
    }
}
