use std::io::{BufRead, Write};

use io_prompt::{Console, PromptError, whole_number};

use crate::{SizeError, Squares, Twisty};

/// Asks for a length and a width, and draws that [`Twisty`].
///
/// ```
/// let mut console = patterns::Console::scripted("Bazooka!\n4\n1\n");
/// patterns::run_twisty(&mut console)?;
/// assert!(console.transcript().ends_with("#\\#\\\n"));
/// # Ok::<(), patterns::PromptError>(())
/// ```
pub fn run_twisty(console: &mut Console<impl BufRead, impl Write>) -> Result<(), PromptError> {
    let length = ask_length(console, 1)?.length();
    let twisty = ask_width(console, length)?;
    console.say(twisty)
}

/// Asks for a size, and draws those [`Squares`].
///
/// Returns whether it drew them: a negative answer gets `ERROR` instead.
///
/// ```
/// let mut console = patterns::Console::scripted("0\n-1\n");
/// assert!(!patterns::run_squares(&mut console)?);
/// assert_eq!(console.transcript(), "Size: 0\nSize: -1\nERROR\n");
/// # Ok::<(), patterns::PromptError>(())
/// ```
pub fn run_squares(console: &mut Console<impl BufRead, impl Write>) -> Result<bool, PromptError> {
    // After a bad answer, the handout asks again and prints no message.
    const NO_COMPLAINT: &str = "";
    let squares = console.ask("Size: ", |answer| match whole_number(answer) {
        Some(size) if size < 0 => Ok(None),
        Some(size) => match Squares::new(to_usize(size)) {
            Ok(squares) => Ok(Some(squares)),
            Err(_) => Err(NO_COMPLAINT),
        },
        None => Err(NO_COMPLAINT),
    })?;
    match squares {
        Some(squares) => console.say(squares)?,
        None => console.say("ERROR")?,
    }
    Ok(squares.is_some())
}

/// Asks until the answer is a length that suits `width`, and returns that twisty.
pub(crate) fn ask_length(
    console: &mut Console<impl BufRead, impl Write>,
    width: usize,
) -> Result<Twisty, PromptError> {
    console.ask("Input your desired length: ", |answer| {
        let length = positive_integer(answer)?;
        Twisty::new(length, width).map_err(|error| match error {
            SizeError::Length(_) => "  Error: Please input an integer no greater than 80.",
            _ => "  Error: Please input an integer no smaller than the width.",
        })
    })
}

/// Asks until the answer is a width that suits `length`, and returns that twisty.
pub(crate) fn ask_width(
    console: &mut Console<impl BufRead, impl Write>,
    length: usize,
) -> Result<Twisty, PromptError> {
    console.ask("Input your desired width: ", |answer| {
        let width = positive_integer(answer)?;
        Twisty::new(length, width)
            .or(Err("  Error: Please input an integer smaller than the length."))
    })
}

/// Reads `answer` as a number above 0, or gives the handout's complaint about it.
fn positive_integer(answer: &str) -> Result<usize, &'static str> {
    match whole_number(answer) {
        Some(number) if number <= 0 => Err("  Error: Please input a positive integer."),
        Some(number) => Ok(to_usize(number)),
        None => Err("  Error: please type in an integer."),
    }
}

/// Converts a size. One that does not fit becomes `usize::MAX`, which every picture refuses.
fn to_usize(number: i128) -> usize {
    number.try_into().unwrap_or(usize::MAX)
}
