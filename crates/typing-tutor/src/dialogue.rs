use std::fmt::Display;
use std::io::{BufRead, Write};
use std::time::Instant;

use io_prompt::{Console, PromptError};
use unicode_normalization::UnicodeNormalization;

use crate::{Lesson, Report, heading};

/// Runs the whole lab: a heading, instructions, the timed tutorial, the report and a goodbye.
///
/// `clock` is read as the tutorial starts and as it ends. A test can pass one of its own.
///
/// ```
/// use typing_tutor::{Console, Lesson, run_lesson};
///
/// // The empty line is the Enter that starts the clock.
/// let mut console = Console::scripted("\nderf\nFred\n");
/// let report = run_lesson(&mut console, &Lesson::new("Fred", 1)?, std::time::Instant::now)?;
/// assert_eq!(report.accuracy(), 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn run_lesson(
    console: &mut Console<impl BufRead, impl Write>,
    lesson: &Lesson,
    mut clock: impl FnMut() -> Instant,
) -> Result<Report, PromptError> {
    introduce(console, &lesson.instructions())?;

    let start = clock();
    let attempts = run_tutorial(console, lesson.word(), lesson.times())?;
    let elapsed = clock() - start;

    let report = Report { lesson: lesson.clone(), attempts, elapsed };
    conclude(console, &report)?;
    Ok(report)
}

/// Writes `text` as a [`heading()`], and a blank line under it.
///
/// ```
/// let mut console = typing_tutor::Console::scripted("");
/// typing_tutor::print_heading(&mut console, "Hello")?;
/// assert_eq!(console.transcript(), "HELLO\n~~~~~\n\n");
/// # Ok::<(), typing_tutor::PromptError>(())
/// ```
pub fn print_heading(
    console: &mut Console<impl BufRead, impl Write>,
    text: &str,
) -> Result<(), PromptError> {
    console.say(format!("{}\n", heading(text)))
}

/// Asks for `word` until it has been right `required` times, and returns the number of attempts.
///
/// Case matters. An accented letter is the same whether it is one character or two.
///
/// ```
/// let mut console = typing_tutor::Console::scripted("Café\ncafe\u{301}\n");
/// assert_eq!(typing_tutor::run_tutorial(&mut console, "café", 1)?, 2);
/// # Ok::<(), typing_tutor::PromptError>(())
/// ```
pub fn run_tutorial(
    console: &mut Console<impl BufRead, impl Write>,
    word: &str,
    required: u64,
) -> Result<u64, PromptError> {
    let mut attempts = 0;
    let mut correct = 0;
    while correct < required {
        attempts += 1;
        if ask_once(console, word)? {
            correct += 1;
        }
    }
    Ok(attempts)
}

/// Asks for `word`, says how the attempt was, and returns whether it was right.
pub(crate) fn ask_once(
    console: &mut Console<impl BufRead, impl Write>,
    word: &str,
) -> Result<bool, PromptError> {
    let attempt = console.read_line(format!("Type '{word}': "))?;
    let is_right = attempt.nfc().eq(word.trim().nfc());
    console.say(if is_right { "Correct!" } else { "Try again" })?;
    Ok(is_right)
}

/// Writes the opening heading and `instructions`, and waits until the typist is ready.
pub(crate) fn introduce(
    console: &mut Console<impl BufRead, impl Write>,
    instructions: &str,
) -> Result<(), PromptError> {
    print_heading(console, "Typing tutor")?;
    console.say(instructions)?;
    console.read_line("Press Enter to start the clock. ")?;
    console.say("")
}

/// Writes `result` and the closing heading.
pub(crate) fn conclude(
    console: &mut Console<impl BufRead, impl Write>,
    result: impl Display,
) -> Result<(), PromptError> {
    console.say(format!("\n{result}\n"))?;
    print_heading(console, "See you next time")
}
