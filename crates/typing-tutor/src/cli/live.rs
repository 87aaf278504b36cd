//! A lesson that colours each key as it is typed.
//!
//! An `exercise` has a `clock` and a list of `word`s, each with the `stroke`s that were made for it.
//! `frame` lays that out, and `summary` writes the result. These do no I/O, which makes them easy
//! to test. Only `screen` and `input` touch the terminal.

mod clock;
mod exercise;
mod frame;
mod input;
mod screen;
mod stroke;
mod summary;
mod word;

use std::env;
use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use lab_cli::usage_error;

use self::exercise::Exercise;
use self::input::{Action, Input};
use self::screen::Screen;

/// More text than this would take a day to type.
const MOST_BYTES: usize = 100_000;
/// When time is up, the typist has stopped once no key has come for this long.
const PAUSE: Duration = Duration::from_secs(1);

/// Runs a live lesson on `phrases`, which a time `limit` makes a timed one, and prints how it went.
///
/// However it ends, `missed` is given the phrases that were missed.
pub(super) fn run(
    phrases: Vec<String>,
    limit: Option<Duration>,
    missed: &mut Vec<String>,
) -> anyhow::Result<ExitCode> {
    check_terminal(if limit.is_some() { "--seconds" } else { "--live" })?;
    let bytes: usize = phrases.iter().map(String::len).sum();
    ensure!(
        bytes <= MOST_BYTES || limit.is_some(),
        "that is too much for one live lesson; try --shuffle --count 50"
    );

    let mut exercise = Exercise::new(phrases, limit);
    let ending = practise(&mut exercise);
    exercise.stop();
    *missed = exercise.missed_phrases();
    let status = ending.context("could not use the terminal")?;
    lab_cli::print(format_args!("{}\n", summary::write(&exercise)))?;
    Ok(ExitCode::from(status))
}

/// Fails, and says why, unless there is a terminal that can show the lesson that `option` asks for.
fn check_terminal(option: &str) -> anyhow::Result<()> {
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
        "{option} needs a terminal, and {problem}; without {option}, --list and --words take a line at a time"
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
        let action = match exercise.clock.time_left() {
            Some(left) => {
                input.next_action_within(until_next_second(left))?.unwrap_or(Action::Redraw)
            }
            None => input.next_action()?,
        };
        match action {
            Action::Type(character, time) => exercise.press(character, time),
            Action::EraseKey => exercise.erase_key(),
            Action::EraseWord => exercise.erase_word(),
            Action::Redraw => {}
            Action::Stop { status } => return Ok(status),
        }
        exercise.clock.advance(Instant::now());
    }
    if exercise.clock.is_up() {
        screen.show(&frame::draw(exercise, screen::size()?))?;
        return wait_for_a_pause(&input);
    }
    Ok(0)
}

/// Says how long it is until a countdown that has this much `left` shows its next number.
fn until_next_second(left: Duration) -> Duration {
    match left.subsec_nanos() {
        0 => Duration::from_secs(1),
        nanoseconds => Duration::new(0, nanoseconds),
    }
}

/// Drops keys until the typist stops, or the shell would get them. Returns the exit status.
fn wait_for_a_pause(input: &Input) -> io::Result<u8> {
    loop {
        match input.next_action_within(PAUSE)? {
            None => return Ok(0),
            Some(Action::Stop { status }) => return Ok(status),
            Some(_) => {}
        }
    }
}
