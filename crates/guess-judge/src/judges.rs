//! The two handouts: their checks, messages and ranges.

use guess_play::Rules;
use lab_dialogue::{Findings, Judge, ProcessError, Settings, Subject, texts};

use crate::ids::{BAD_ANSWER, BAD_GUESS, HINTS, INTRO, QUIT, RANDOM, RANGE, REPLAY, TRIES};
use crate::labs::{judge_classic, judge_simple};

/// The game that counts tries, refuses junk and offers another game.
pub const CLASSIC: Judge = Judge {
    name: "guess",
    keys: &[],
    validate: |_| Ok(()),
    checks: |_| {
        texts(&[
            (INTRO, "starts by describing the game"),
            (HINTS, "says too high, too low or correct, truthfully"),
            (RANGE, "picks secrets from 1 to 100"),
            (RANDOM, "picks a new secret on each run"),
            (TRIES, "reports the number of tries, and sets no limit on them"),
            (BAD_GUESS, "asks again after a guess that is not a whole number"),
            (BAD_ANSWER, "asks again after an answer that is not Y or N"),
            (REPLAY, "plays a new game after Y or y"),
            (QUIT, "ends after N or n"),
        ])
    },
    messages: |_| {
        texts(&[
            (INTRO, "This program is a guessing game."),
            (INTRO, "The computer will generate a random integer between 1 and 100."),
            (INTRO, "The user will try to guess the number."),
            (INTRO, "Let's get started!"),
            (HINTS, "I'm thinking of a number between 1 and 100."),
            (HINTS, "What is your guess?"),
            (HINTS, "Your guess is too high. Try again."),
            (HINTS, "Your guess is too low. Try again."),
            (TRIES, "CORRECT! You guessed it in 3 tries!"),
            (BAD_GUESS, "Error: Please enter a whole number."),
            (QUIT, "Would you like to play again?"),
            (BAD_ANSWER, "Error: Please answer with a 'Y' or 'N'."),
        ])
    },
    judge: classic,
};

fn classic(subject: &Subject<'_>, settings: Settings<'_>) -> Result<Findings, ProcessError> {
    judge_classic(subject, &Rules { thorough: settings.thorough, ..Rules::new(1..=100) })
}

/// The game that only gives hints, and ends at the right guess.
pub const SIMPLE: Judge = Judge {
    name: "guess-simple",
    keys: &[],
    validate: |_| Ok(()),
    checks: |_| {
        texts(&[
            (HINTS, "says too high, too low or correct, truthfully"),
            (RANGE, "picks secrets from -50 to 50"),
            (RANDOM, "picks a new secret on each run"),
            (QUIT, "ends after the right guess, and not before"),
        ])
    },
    messages: |_| {
        texts(&[
            (HINTS, "Enter your guess:"),
            (HINTS, "Your guess is too high!"),
            (HINTS, "Your guess is too low!"),
            (HINTS, "YOU GOT IT!"),
        ])
    },
    judge: simple,
};

fn simple(subject: &Subject<'_>, settings: Settings<'_>) -> Result<Findings, ProcessError> {
    judge_simple(subject, &Rules { thorough: settings.thorough, ..Rules::new(-50..=50) })
}
