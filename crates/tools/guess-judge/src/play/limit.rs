//! Finding a game's limit on guesses.

use lab_dialogue::{ProcessError, Subject};

use crate::odds::Span;
use crate::play::game::{Ending, Game, Turn};
use crate::play::game_run::GameRun;
use crate::replies::{KnownReplies, Reader};

/// How many games may be spent on reaching the limit without repeating a guess.
const MOST_GAMES: usize = 12;
/// How far past the right limit a game is followed.
const EXTRA_GUESSES: usize = 3;

/// What was found out about a program's limit.
pub(crate) enum Limit {
    /// This game was over at its last guess, though that was wrong.
    Reached(Game),
    /// This game went on for as long as it was played.
    NotReached(Game),
    /// No game lasted long enough to show it.
    Unseen,
}

impl Limit {
    /// Reads the limit from long games.
    pub(crate) fn shown_by(games: &[Game]) -> Self {
        let lost = games.iter().filter(|game| game.ending == Ending::Lost);
        let unending = games.iter().find(|game| game.ending == Ending::NeverWon);
        match (lost.max_by_key(|game| game.turns.len()), unending) {
            (Some(game), _) => Self::Reached(game.clone()),
            (None, Some(game)) => Self::NotReached(game.clone()),
            (None, None) => Self::Unseen,
        }
    }

    /// The guess at which a game ends unwon. A limit that was not seen is taken to be the one `due`.
    pub(crate) fn guesses(&self, due: Option<usize>) -> Option<usize> {
        match self {
            Self::Reached(game) => Some(game.turns.len()),
            Self::NotReached(_) => None,
            Self::Unseen => due,
        }
    }
}

/// Looks for the limit of a program that does not count a repeated guess, as long games have.
///
/// New guesses may win, and in unknown words a win looks like a loss. So only plain words count.
pub(crate) fn find_without_repeats(
    subject: &Subject<'_>,
    reader: &mut Reader,
    known: &KnownReplies,
    range: Span,
    due: usize,
) -> Result<Limit, ProcessError> {
    for _ in 0..MOST_GAMES {
        let mut run = GameRun::launch(subject)?;
        let mut hints = 0;
        for guess in inwards(range).take(due + EXTRA_GUESSES) {
            let message = run.send(guess, reader)?;
            let hint = known.side(&message);
            let is_over = !run.is_waiting() || message.offers_another_game;
            let is_plain_loss = is_over
                && !message.says_won
                && (message.says_lost || message.blames() || hint.is_some());
            run.turns.push(Turn { guess, message, hint });
            if is_plain_loss {
                return Ok(Limit::Reached(run.record(Ending::Lost)));
            } else if is_over || hint.is_none() {
                break;
            }
            hints += 1;
        }
        if hints > due {
            return Ok(Limit::NotReached(run.record(Ending::NeverWon)));
        }
    }
    Ok(Limit::Unseen)
}

/// The numbers of `range`, from its two ends in turns.
fn inwards(range: Span) -> impl Iterator<Item = i64> {
    let both_ends = (0..).flat_map(move |step| [range.low + step, range.high - step]);
    both_ends.take(range.size() as usize)
}
