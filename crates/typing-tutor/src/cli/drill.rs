//! A list of words or phrases, typed a line at a time.

use std::io::{BufRead, Write};
use std::time::Instant;

use super::keyboard::is_ctrl_c;
use super::score::Score;
use super::{keys, miss};
use crate::dialogue::{conclude, introduce};
use crate::plural::counted;
use crate::{Console, PromptError};

/// How far a drill has come.
#[derive(Default)]
struct Progress<'a> {
    score: Score,
    /// Each phrase that was ever missed, once.
    missed: Vec<&'a str>,
}

/// Asks for each phrase, and then for the missed ones until all have been right.
///
/// After Ctrl-C or the end of the input it writes the result so far, and then passes the error on.
pub(super) fn run(
    console: &mut Console<impl BufRead, impl Write>,
    phrases: &[String],
    clock: impl FnMut() -> Instant,
) -> Result<(), PromptError> {
    let mut progress = Progress::default();
    let ending = practise(console, phrases, clock, &mut progress);
    let is_result_due = match &ending {
        Ok(()) | Err(PromptError::EndOfInput) => true,
        Err(error) => is_ctrl_c(error),
    };
    if is_result_due {
        conclude(console, result(&progress, phrases.len()))?;
    }
    ending
}

/// Runs the rounds. It counts in `progress`, so the caller has the figures even after an error.
fn practise<'a>(
    console: &mut Console<impl BufRead, impl Write>,
    phrases: &'a [String],
    mut clock: impl FnMut() -> Instant,
    progress: &mut Progress<'a>,
) -> Result<(), PromptError> {
    let lines = counted(phrases.len() as u64, "line");
    introduce(console, &format!("Type {lines}. Any that you miss will come back at the end."))?;
    let start = clock();

    let mut round: Vec<&str> = phrases.iter().map(String::as_str).collect();
    loop {
        let mut next_round = Vec::new();
        for phrase in round {
            let is_right = ask(console, phrase)?;
            progress.score.record(phrase, is_right, clock() - start);
            if !is_right {
                next_round.push(phrase);
                if !progress.missed.contains(&phrase) {
                    progress.missed.push(phrase);
                }
            }
        }
        if next_round.is_empty() {
            return Ok(());
        }
        let lines = counted(next_round.len() as u64, "line");
        console.say(format!("\nOnce more: {lines} that you missed."))?;
        round = next_round;
    }
}

/// Asks for `phrase`, shows where any miss went wrong, and returns whether it was right.
fn ask(console: &mut Console<impl BufRead, impl Write>, phrase: &str) -> Result<bool, PromptError> {
    let attempt = keys::plain(&console.read_line(format!("Type '{phrase}': "))?);
    if attempt == phrase {
        console.say("Correct!")?;
        return Ok(true);
    }
    console.say(miss::explain(phrase, &attempt))?;
    Ok(false)
}

/// Writes the figures for a drill of `total` phrases, and lists those that were missed.
fn result(progress: &Progress, total: usize) -> String {
    let Progress { score, missed } = progress;
    let lines = counted(total as u64, "line");
    let result = score.result(&format!("You typed {} of {lines} correctly", score.correct));
    if missed.is_empty() { result } else { format!("{result}\nMissed: '{}'", missed.join("', '")) }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    /// Runs a drill in which every attempt takes 3 seconds.
    fn drill(phrases: &[&str], answers: &str) -> (String, Result<(), PromptError>) {
        let phrases: Vec<String> = phrases.iter().map(|phrase| phrase.to_string()).collect();
        let mut now = Instant::now();
        let clock = || {
            now += Duration::from_secs(3);
            now
        };
        let mut console = Console::scripted(format!("\n{answers}"));
        let ending = run(&mut console, &phrases, clock);
        (console.transcript(), ending)
    }

    #[test]
    fn missed_lines_come_back_until_they_are_right() {
        let answers = "qeue\ncafe\u{301}\nred fix\nqueue\nRed fox\nred fox\n";
        let (transcript, ending) = drill(&["queue", "café", "red fox"], answers);
        assert!(ending.is_ok());
        // 6 + 5 + 8 characters are 3.8 words, and 18 seconds are 0.3 minutes.
        assert!(transcript.contains("Accuracy: 50%\nSpeed: 12.7 words per minute\n"));
        insta::assert_snapshot!(transcript);
    }

    #[test]
    fn input_that_ends_early_still_gets_its_result() {
        let (transcript, ending) = drill(&["one", "two"], "one\n");
        assert!(matches!(ending, Err(PromptError::EndOfInput)));
        assert!(
            transcript.contains("You typed 1 of 2 lines correctly in 1 attempt and 3.0 seconds.")
        );
    }
}
