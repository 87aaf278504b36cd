//! A lesson that colours each key as it is typed.
//!
//! `exercise` holds the text and the keys pressed, `frame` lays them out, and `summary` writes the
//! result. These do no I/O, which makes them easy to test. Only `screen` and `input` touch the
//! terminal.

mod exercise;
mod frame;
mod input;
mod screen;
mod summary;

use std::env;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use lab_cli::usage_error;

use self::exercise::Exercise;
use self::input::{Action, Input};
use self::screen::Screen;

/// More text than this would take a day to type.
const MOST_BYTES: usize = 100_000;

/// Runs a live lesson on `phrases`, and then prints how it went.
pub(super) fn run(phrases: &[String]) -> anyhow::Result<ExitCode> {
    check_terminal()?;
    let bytes: usize = phrases.iter().map(String::len).sum();
    ensure!(bytes <= MOST_BYTES, "that is too much for one live lesson; try --shuffle --count 50");

    let mut exercise = Exercise::new(phrases);
    let status = practise(&mut exercise).context("could not use the terminal")?;
    lab_cli::print(format_args!("{}\n", summary::write(&exercise)))?;
    Ok(ExitCode::from(status))
}

/// Fails, and says why, unless there is a terminal that can show a live lesson.
fn check_terminal() -> anyhow::Result<()> {
    let problem = if !io::stdin().is_terminal() {
        "the input is not one"
    } else if !io::stdout().is_terminal() {
        "the output is not one"
    } else if env::var_os("TERM").is_some_and(|name| name == "dumb") {
        "this one cannot move its cursor (TERM is dumb)"
    } else {
        return Ok(());
    };
    Err(usage_error(format!(
        "--live needs a terminal, and {problem}; without --live, --list and --words take a line at a time"
    )))
}

/// Takes keys until the lesson ends, and returns the exit status. The terminal is then as it was.
fn practise(exercise: &mut Exercise) -> io::Result<u8> {
    // Signals are caught before the terminal is changed, so that none can leave it changed.
    let mut input = Input::catch_signals()?;
    let screen = Screen::open()?;
    input.start_reading_keys()?;
    while !exercise.is_finished() {
        screen.show(&frame::draw(exercise, screen::size()?))?;
        match input.next_action()? {
            Action::Type(character, time) => exercise.press(character, time),
            Action::EraseKey => exercise.erase_key(),
            Action::EraseWord => exercise.erase_word(),
            Action::Redraw => {}
            Action::Stop { status } => return Ok(status),
        }
    }
    Ok(0)
}
