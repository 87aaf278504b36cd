//! The simple guessing game, which guess-judge plays.

use guess_judge::ids::{HINTS, QUIT, RANDOM, RANGE};
use guess_judge::{Rules, judge_simple};
use lab_dialogue::{Findings, ProcessError, Subject};

use crate::handout::{Handout, Settings};

pub(super) const HANDOUT: Handout = Handout {
    name: "guess-simple",
    file_names: &["Guess", "GuessSimple"],
    checks: &[
        (HINTS, "says too high, too low or correct, truthfully"),
        (RANGE, "picks secrets from -50 to 50"),
        (RANDOM, "picks a new secret on each run"),
        (QUIT, "ends after the right guess"),
    ],
    messages: &[
        (HINTS, "Enter your guess:"),
        (HINTS, "Your guess is too high!"),
        (HINTS, "Your guess is too low!"),
        (HINTS, "YOU GOT IT!"),
    ],
    by_eye: "the function guess(user_guess, correct_num), and what it returns",
    judge,
};

fn judge(subject: &Subject<'_>, settings: Settings) -> Result<Findings, ProcessError> {
    judge_simple(subject, &Rules { thorough: settings.thorough, ..Rules::new(-50..=50) })
}
