//! A list of words or phrases, typed a line at a time.

use std::io::{BufRead, Write};
use std::time::Instant;

use super::keyboard::is_ctrl_c;
use super::score::Score;
use super::{keys, missed, slip};
use crate::dialogue::{conclude, introduce};
use crate::plural::counted;
use crate::{Console, PromptError};

/// Asks for each phrase, and then for the missed ones until all have been right.
///
/// After Ctrl-C or the end of the input it writes the result so far, and then passes the error on.
/// However it ends, `missed` is given each phrase that was ever missed, once.
pub(super) fn run(
    console: &mut Console<impl BufRead, impl Write>,
    phrases: &[String],
    clock: impl FnMut() -> Instant,
    missed: &mut Vec<String>,
) -> Result<(), PromptError> {
    let mut score = Score::default();
    let ending = practise(console, phrases, clock, &mut score, missed);
    let is_result_due = match &ending {
        Ok(()) | Err(PromptError::EndOfInput) => true,
        Err(error) => is_ctrl_c(error),
    };
    if is_result_due {
        conclude(console, result(&score, missed, phrases.len()))?;
    }
    ending
}

/// Runs the rounds. It counts in `score` and `missed`, so the caller has them even after an error.
fn practise(
    console: &mut Console<impl BufRead, impl Write>,
    phrases: &[String],
    mut clock: impl FnMut() -> Instant,
    score: &mut Score,
    missed: &mut Vec<String>,
) -> Result<(), PromptError> {
    let lines = counted(phrases.len() as u64, "line");
    introduce(console, &format!("Type {lines}. Any that you miss will come back at the end."))?;
    let start = clock();

    let mut round: Vec<&String> = phrases.iter().collect();
    loop {
        let mut next_round = Vec::new();
        for phrase in round {
            let is_right = ask(console, phrase)?;
            score.record(phrase, is_right, clock() - start);
            if !is_right {
                next_round.push(phrase);
                missed::add_once(missed, phrase);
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
    console.say(slip::explain(phrase, &attempt))?;
    Ok(false)
}

/// Writes the figures for a drill of `total` phrases, and lists those that were missed.
fn result(score: &Score, missed: &[String], total: usize) -> String {
    let lines = counted(total as u64, "line");
    let result = score.result(&format!("You typed {} of {lines} correctly", score.correct));
    if missed.is_empty() { result } else { format!("{result}\n{}", missed::line(missed)) }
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
        let ending = run(&mut console, &phrases, clock, &mut Vec::new());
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
