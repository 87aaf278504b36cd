//! The handout's dialogue, as in [`crate::run_lesson`], with a result so far after Ctrl-C.

use std::io::{BufRead, Write};
use std::time::Instant;

use super::keyboard::is_ctrl_c;
use super::score::Score;
use crate::dialogue::{ask_once, conclude, introduce};
use crate::plural::counted;
use crate::{Console, Lesson, PromptError, Report};

/// Runs `lesson`. After Ctrl-C it writes the result so far, and then passes the error on.
pub(super) fn run(
    console: &mut Console<impl BufRead, impl Write>,
    lesson: &Lesson,
    clock: impl FnMut() -> Instant,
) -> Result<(), PromptError> {
    let mut score = Score::default();
    match practise(console, lesson, clock, &mut score) {
        Ok(()) => {
            let Score { attempts, elapsed, .. } = score;
            conclude(console, Report { lesson: lesson.clone(), attempts, elapsed })
        }
        Err(error) if is_ctrl_c(&error) => {
            let word = lesson.word();
            let times = counted(lesson.times(), "time");
            let achievement = format!("You typed '{word}' correctly {} of {times}", score.correct);
            conclude(console, score.result(&achievement))?;
            Err(error)
        }
        Err(error) => Err(error),
    }
}

/// Asks for the word. It counts in `score`, so the caller has the figures even after an error.
fn practise(
    console: &mut Console<impl BufRead, impl Write>,
    lesson: &Lesson,
    mut clock: impl FnMut() -> Instant,
    score: &mut Score,
) -> Result<(), PromptError> {
    introduce(console, &lesson.instructions())?;
    let start = clock();
    while score.correct < lesson.times() {
        let is_right = ask_once(console, lesson.word())?;
        score.record(lesson.word(), is_right, clock() - start);
    }
    Ok(())
}
