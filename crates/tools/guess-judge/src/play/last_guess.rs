//! Winning with the last guess allowed, which many programs take for a loss.

use std::time::{Duration, Instant};

use lab_dialogue::ProcessError;

use crate::odds::Span;
use crate::play::game::{Ending, Game, allowed_by_hints, is_untried};
use crate::play::game_run::GameRun;
use crate::play::plan::Plan;
use crate::play::player::Player;

/// How many games with a right last guess are wanted.
const ENOUGH: usize = 3;
const MOST_GAMES: usize = 400;
const TIME_LIMIT: Duration = Duration::from_secs(8);

/// Plays on until a few of the player's games have had the secret as their last guess allowed.
///
/// `yes` is an answer that starts another game, if there is one.
pub(crate) fn play(player: &mut Player<'_>, yes: Option<&str>) -> Result<(), ProcessError> {
    let Some(limit) = player.study.limit else { return Ok(()) };
    let in_play = player.in_play;
    // A search can corner every second number of those that it can reach.
    let reach = Span::reached_in(limit, in_play.low).overlap(in_play);
    if reach.size() * (MOST_GAMES as i64) < 2 * in_play.size() {
        return Ok(());
    }
    let mut found = player.games.iter().filter(|game| game.ends_on_the_secret(in_play)).count();
    let mut waiting: Option<GameRun<'_>> = None;
    let mut latest_secret: Option<i64> = None;
    let start = Instant::now();
    for _ in 0..MOST_GAMES {
        if found >= ENOUGH || start.elapsed() > TIME_LIMIT {
            break;
        }
        let mut run = match (waiting.take(), yes) {
            (Some(mut run), Some(yes)) => {
                player.ask_for_another(&mut run, yes)?;
                run
            }
            _ => GameRun::launch(player.subject)?,
        };
        // A program that is seeded from the clock has the same secret again.
        let mut first = latest_secret.map_or(Vec::new(), |secret| vec![secret - 1, secret + 1]);
        first.retain(|&guess| in_play.contains(guess));
        let game = play_to_the_limit(player, &mut run, &Plan { first, aim: reach }, limit)?;
        if !game.is_real() {
            continue;
        }
        if game.ends_on_the_secret(in_play) {
            found += 1;
        }
        latest_secret = game.possible_secrets().overlap(in_play).single();
        if run.is_waiting() {
            waiting = Some(run);
        }
        player.games.push(game);
    }
    Ok(())
}

/// Follows `plan` until the hints leave one number, and keeps that for guess number `limit`.
fn play_to_the_limit(
    player: &mut Player<'_>,
    run: &mut GameRun<'_>,
    plan: &Plan,
    limit: usize,
) -> Result<Game, ProcessError> {
    let in_play = player.in_play;
    while run.turns.len() + 1 < limit {
        let guess = match allowed_by_hints(&run.turns).overlap(in_play).single() {
            Some(secret) => (in_play.low..=in_play.high)
                .find(|&number| number != secret && is_untried(number, &run.turns)),
            None => plan.next_guess(&run.turns, in_play),
        };
        let Some(guess) = guess else { return Ok(run.record(Ending::NeverWon)) };
        if let Some(game) = player.take_turn(run, guess)? {
            return Ok(game);
        }
    }
    player.play(run, plan)
}
