//! The check `tries`, and the limit on guesses that fails it.

use std::collections::HashSet;

use guess_play::study::Study;
use guess_play::{Ending, Game, Span};
use lab_dialogue::{Failure, Verdict};
use lab_text::whole_numbers;

/// A count up to this may be put in words that we do not know, such as "beim ersten Versuch".
const MOST_PUT_IN_WORDS: usize = 3;

/// Fails if a long game ended before its secret was found.
pub(crate) fn no_limit(study: &Study) -> Result<(), Failure> {
    let lost = study.games.iter().filter(|game| game.ending == Ending::Lost);
    let Some(game) = lost.max_by_key(|game| game.turns.len()) else { return Ok(()) };
    let count = game.turns.len();
    let is_last_hinted =
        game.turns.last().is_some_and(|last| study.known.side(&last.message).is_some());
    let limit = if is_last_hinted {
        format!("The game has a limit of {count}: it was over after guess {count}")
    } else {
        format!(
            "The game has a limit: {} guesses got a hint, and guess {count} ended it",
            count - 1
        )
    };
    Err(game.transcript.failure(format!(
        "{limit}, though the secret had not been found.\nIt should go on until the guess is right."
    )))
}

/// Fails if a won game reports another number of tries than it took.
///
/// `field` holds the guesses that the program is sure to take, and so to count.
pub(crate) fn counts(games: &[Game], field: Span) -> Verdict {
    let mut verdict = Verdict::Skip;
    for game in games.iter().filter(|game| is_countable(game, field)) {
        if let Err(failure) = check_count(game) {
            return Verdict::Fail(match game.number {
                1 => failure.and("Every guess should count, the winning one too."),
                number => failure.and(format!(
                    "This was game {number}, and the count should start afresh in each."
                )),
            });
        }
        verdict = Verdict::Pass;
    }
    verdict
}

/// Whether a game was won with guesses that any correct program counts: new ones, in the field.
pub(crate) fn is_countable(game: &Game, field: Span) -> bool {
    let mut guesses = HashSet::new();
    let are_all_proper =
        game.turns.iter().all(|turn| field.contains(turn.guess) && guesses.insert(turn.guess));
    game.ending == Ending::Won && are_all_proper && game.turns.len() > MOST_PUT_IN_WORDS
}

/// Fails unless the winning reply has the number of guesses in it.
pub(crate) fn check_count(game: &Game) -> Result<(), Failure> {
    let tries = game.turns.len();
    if whole_numbers(&game.last_reply).contains(&(tries as u64)) {
        return Ok(());
    }
    Err(game.transcript.failure(format!(
        "The game was won with guess number {tries}, but the program does not say {tries}."
    )))
}
