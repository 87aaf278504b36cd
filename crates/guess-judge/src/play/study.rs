//! Learning a program's hints, and any limit on guesses, from a game that is not meant to be won.
//!
//! The *long game* guesses a very low number and a very high one in turns. Unless one of them is
//! the secret, the replies are the program's two hints, and a game that ends has run out of guesses.

use std::time::{Duration, Instant};

use lab_dialogue::{Attempt, Pace, ProcessError, State, Subject};

use crate::game::{Ending, Game, Turn};
use crate::known::KnownReplies;
use crate::message::Reader;
use crate::play::refusals::{self, FAR_OUT, Refusal};
use crate::play::run::GameRun;
use crate::rules::Rules;
use crate::span::Span;
use crate::words::{Reading, Side};

/// Under 100, since a program may fairly keep its guesses in an array as long as the range.
const LONG_GAME: usize = 80;
/// A program that pauses for effect gets a shorter long game, though never under this.
const SHORTEST_LONG_GAME: usize = 22;
const LONG_GAME_TIME: Duration = Duration::from_secs(8);
/// The long game is played with up to this many pairs of numbers, in case one is the secret.
const PAIRS: i64 = 5;

/// What the long games showed.
pub(crate) struct Study<'a> {
    /// The replies up to the first request for a guess.
    pub(crate) opening: Vec<String>,
    pub(crate) reader: Reader<'a>,
    pub(crate) known: KnownReplies,
    pub(crate) refusal: Option<Refusal>,
    /// The long games that `known` was learnt from. The hint of each turn is the one that it was due.
    pub(crate) games: Vec<Game>,
    /// The guess at which a game ends unwon, if there is one.
    pub(crate) limit: Option<usize>,
}

/// Gets past any opening questions, and studies the program's replies to guesses.
pub(crate) fn study<'a>(
    subject: &Subject<'_>,
    rules: &'a Rules,
) -> Result<Study<'a>, ProcessError> {
    subject.get_past_opening(Pace::Dialogue, rules.range.clone(), || {
        let study = Study::make(subject, rules)?;
        let is_understood = study.has_both_hints() && study.hints_at_once();
        Ok(if is_understood { Attempt::Understood(study) } else { Attempt::NotUnderstood(study) })
    })
}

impl<'a> Study<'a> {
    /// Whether each side of the secret has words of its own.
    pub(crate) fn has_both_hints(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.known.has_hint_for(side))
    }

    /// Whether the very first number of a game gets a hint. A name or a menu would take it instead.
    pub(crate) fn hints_at_once(&self) -> bool {
        let mut hinted = 0;
        for first in self.games.iter().filter_map(|game| game.turns.first()) {
            let is_sure = matches!(first.message.hint, Some(Reading::Sure(_)));
            hinted += usize::from(is_sure || self.known.side(&first.message) == first.hint);
        }
        2 * hinted > self.games.len()
    }

    fn make(subject: &Subject<'_>, rules: &'a Rules) -> Result<Self, ProcessError> {
        let first = GameRun::launch(subject)?;
        let mut study = Self {
            opening: first.opening_replies().to_vec(),
            reader: Reader::new(rules, &first.reply),
            known: KnownReplies::default(),
            refusal: None,
            games: Vec::new(),
            limit: None,
        };
        let range = Span::of(&rules.range);
        study.play_long_games(subject, first, range)?;
        if study.may_be_refusing() {
            study.refusal = refusals::find(subject, &mut study.reader, range)?;
        }
        if let Some(accepted) = study.refusal.as_ref().map(|refusal| refusal.accepted) {
            study.play_long_games(subject, GameRun::launch(subject)?, accepted)?;
        }
        Ok(study)
    }

    /// Whether the replies to the two ends of the range could be anything but hints.
    fn may_be_refusing(&self) -> bool {
        let Some(game) = self.games.first() else { return false };
        let ends = &game.turns[..game.turns.len().min(2)];
        let is_stuck = matches!(game.transcript.state(), State::Hung(_));
        let is_hint = |turn: &Turn| turn.message.hint.map(Reading::side) == turn.hint;
        let are_both_hints = ends.len() == 2 && ends.iter().all(is_hint);
        !is_stuck && !are_both_hints
    }

    /// Plays long games until they show both hints and whether there is a limit, or cannot.
    fn play_long_games<'s>(
        &mut self,
        subject: &'s Subject<'s>,
        first: GameRun<'s>,
        field: Span,
    ) -> Result<(), ProcessError> {
        let mut games = Vec::new();
        let mut first = Some(first);
        // The last pair is far out, for a program whose secrets are not in the range at all.
        for inset in (0..PAIRS).chain([-FAR_OUT]) {
            let pair = Span { low: field.low + inset, high: field.high - inset };
            if pair.size() < 2 {
                continue;
            }
            let mut run = match first.take() {
                Some(run) => run,
                None => GameRun::launch(subject)?,
            };
            // Both orders are used, so that what is said only of a last guess is heard on both sides.
            let order = if inset % 2 == 0 { Side::Below } else { Side::Above };
            let game = play_long_game(&mut run, &mut self.reader, pair, order)?;
            let is_broken = game.ending == Ending::Broke;
            if is_broken || game.ending == Ending::NeverWon {
                self.learn_from(vec![game.clone()]);
                if is_broken || self.has_both_hints() {
                    return Ok(());
                }
            }
            if inset < 0 {
                break;
            }
            games.push(game);
            if let Some(lost) = lost_in_both_orders(&games) {
                self.learn_from(lost);
                if self.has_both_hints() {
                    return Ok(());
                }
            }
        }
        // No game was enough alone. It may allow a guess or two, or refuse a repeated guess.
        let (won, others): (Vec<Game>, Vec<Game>) =
            games.into_iter().partition(|game| game.ending == Ending::Won);
        self.learn_from(if won.len() > others.len() { won } else { others });
        Ok(())
    }

    fn learn_from(&mut self, games: Vec<Game>) {
        self.known = KnownReplies::default();
        for game in &games {
            for (index, turn) in game.turns.iter().enumerate() {
                let Some(side) = turn.hint else { continue };
                if index + 1 == game.turns.len() && game.ending != Ending::NeverWon {
                    self.known.learn_loss(&turn.message, side);
                } else {
                    self.known.learn_hint(&turn.message, side);
                }
            }
        }
        let lost = games.iter().filter(|game| game.ending == Ending::Lost);
        self.limit = lost.map(|game| game.turns.len()).max();
        self.games = games;
    }
}

/// Guesses the two ends of `pair` in turns, starting on the side `first`.
fn play_long_game(
    run: &mut GameRun<'_>,
    reader: &mut Reader<'_>,
    pair: Span,
    first: Side,
) -> Result<Game, ProcessError> {
    let start = Instant::now();
    let mut side = first;
    while run.turns.len() < LONG_GAME {
        let guess = if side == Side::Below { pair.low } else { pair.high };
        let was_waiting = run.is_waiting();
        let message = run.send(guess, reader)?;
        let is_new_guess = run.turns.len() < 2;
        run.turns.push(Turn { guess, message: message.clone(), hint: Some(side) });

        if !was_waiting || run.has_broken_down(&message) {
            return Ok(run.record(Ending::Broke));
        } else if is_new_guess && message.says_won && message.hint.is_none() {
            return Ok(run.record(Ending::Won));
        } else if !run.is_waiting() || message.offers_another_game || message.says_lost {
            return Ok(run.record(Ending::Lost));
        } else if run.turns.len() >= SHORTEST_LONG_GAME && start.elapsed() > LONG_GAME_TIME {
            break;
        }
        side = side.opposite();
    }
    Ok(cut_where_hints_stop(run.record(Ending::NeverWon)))
}

/// Turns a game whose hints stopped early into a lost one. The rest went to some other question.
fn cut_where_hints_stop(mut game: Game) -> Game {
    let turns = &game.turns;
    let differs = |index: usize| turns[index].message.clauses != turns[index - 1].message.clauses;
    // From the last change on, both guesses got the same reply.
    if let Some(last_change) = (1..turns.len()).rev().find(|&index| differs(index))
        && (3..turns.len() / 2).contains(&last_change)
        && turns[0].message.clauses == turns[2].message.clauses
        && differs(1)
    {
        game.turns.truncate(last_change);
        game.ending = Ending::Lost;
    }
    game
}

/// Picks a lost game that began low and one that began high, if both are there.
///
/// Each must have ended on a repeated guess, since a new one may have won in unknown words.
fn lost_in_both_orders(games: &[Game]) -> Option<Vec<Game>> {
    let mut picked = Vec::new();
    for side in Side::BOTH {
        let mut lost = games.iter().filter(|game| game.ending == Ending::Lost);
        picked.push(
            lost.rfind(|game| game.turns.len() > 2 && game.turns[0].hint == Some(side))?.clone(),
        );
    }
    Some(picked)
}
