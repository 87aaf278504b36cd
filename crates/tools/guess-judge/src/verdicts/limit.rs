//! The check `limit`, for a lab that allows only so many guesses.

use std::collections::HashSet;

use lab_dialogue::{Failure, State};

use crate::play::player::Player;
use crate::play::study::Study;
use crate::play::{Ending, Game, Limit};
use crate::replies::KnownReplies;
use crate::verdicts::in_game;

/// One misread hint must not fail a program, so a right last guess must be denied this often.
const DENIALS_TO_FAIL: usize = 2;

/// What may follow a lost game.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum AfterLoss {
    /// The program must end.
    End,
    /// It may also offer another game.
    EndOrOffer,
}

/// Fails unless a first game is over after exactly `due` wrong guesses.
pub(crate) fn check_length(study: &Study, due: usize, after: AfterLoss) -> Result<(), Failure> {
    let game = match &study.limit_seen {
        Limit::Reached(game) => game,
        Limit::NotReached(game) => return Err(went_on(game, due)),
        Limit::Unseen => return Ok(()),
    };
    if game.turns.len() != due {
        return Err(wrong_length(game, due));
    }
    game.transcript.check_healthy()?;
    if after == AfterLoss::End && *game.transcript.state() != State::Ended {
        return Err(game.transcript.unexpected(&format!("end after {due} wrong guesses")));
    }
    Ok(())
}

/// Fails if any game had another limit, as when the count is not begun afresh.
pub(crate) fn check_every_game(player: &Player<'_>, due: usize) -> Result<(), Failure> {
    for game in &player.games {
        if is_lost_early(&player.study.known, game, due) {
            return Err(in_game(wrong_length(game, due), game.number));
        }
        // A repeated guess, or one that got no hint, may not have been counted.
        let before_last = game.turns.iter().rev().skip(1);
        let counted: HashSet<i64> =
            before_last.filter(|turn| turn.hint.is_some()).map(|turn| turn.guess).collect();
        if counted.len() >= due {
            return Err(in_game(went_on(game, due), game.number));
        }
    }
    Ok(())
}

/// Fails if the right guess is always taken for a loss when it is the last one allowed.
///
/// Otherwise this tells whether such a guess was seen to win.
pub(crate) fn check_last_guess(player: &Player<'_>) -> Result<bool, Failure> {
    let mut denials = Vec::new();
    for game in player.games.iter().filter(|game| game.ends_on_the_secret(player.in_play)) {
        let Some(last) = game.turns.last() else { continue };
        if !player.study.known.is_told_as_a_loss(&last.message) {
            return Ok(true);
        }
        denials.push((game, last.guess));
    }
    match denials.first() {
        Some((game, secret)) if denials.len() >= DENIALS_TO_FAIL => Err(game
            .transcript
            .failure(format!(
                "The hints left only «{secret}», but as guess {} it was treated as a loss.\n\
                 The last guess allowed should win like any other.",
                game.turns.len()
            ))
            .of_many_runs()),
        _ => Ok(false),
    }
}

/// Whether `game` got the reply that ends a lost game before `limit` guesses were made.
pub(crate) fn is_lost_early(known: &KnownReplies, game: &Game, limit: usize) -> bool {
    let was_told_so = game.turns.last().is_some_and(|last| known.is_loss(&last.message));
    game.ending == Ending::Lost && game.turns.len() < limit && was_told_so
}

/// Explains that a lost game had another number of guesses than those `due`.
fn wrong_length(game: &Game, due: usize) -> Failure {
    game.transcript.failure(format!(
        "The game was lost after guess {}.\nIt should allow exactly {due} guesses.",
        game.turns.len()
    ))
}

/// Explains that a game was not over when it should have been.
fn went_on(game: &Game, due: usize) -> Failure {
    game.transcript.failure(format!(
        "The game went on after {due} wrong guesses, and took {} in all.\n\
         It should be over after {due}.",
        game.turns.len()
    ))
}
