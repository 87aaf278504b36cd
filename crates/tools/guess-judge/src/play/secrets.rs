//! Playing one game after another, to see whether the secret changes.

use lab_dialogue::ProcessError;

use crate::odds::{Span, chance};
use crate::play::game::Game;
use crate::play::game_run::GameRun;
use crate::play::plan::Plan;
use crate::play::player::Player;

/// Enough games to find a fixed secret with one guess in each.
const GAMES_TO_FIND_A_SECRET: usize = 20;

/// Where the next game comes from.
pub(crate) enum GameSource<'a> {
    /// Each game is the first of a new launch.
    Launches,
    /// Each game follows the last in this run, after this answer.
    Replays(Box<GameRun<'a>>, String),
}

/// What came of watching for a secret that never changes.
pub(crate) struct Repeats {
    /// The games that were played for this.
    pub(crate) games: Vec<Game>,
    /// The secret, if it was the same in games that were seconds apart.
    pub(crate) fixed: Option<i64>,
}

impl GameSource<'_> {
    /// Plays the next game. Returns `None` if the program is no longer there to be asked for one.
    pub(crate) fn play(
        &mut self,
        player: &mut Player<'_>,
        plan: &Plan,
    ) -> Result<Option<Game>, ProcessError> {
        match self {
            Self::Launches => Ok(Some(player.play(&mut GameRun::launch(player.subject)?, plan)?)),
            Self::Replays(run, yes) if run.is_waiting() => {
                player.ask_for_another(run, yes)?;
                Ok(Some(player.play(run, plan)?))
            }
            Self::Replays(..) => Ok(None),
        }
    }
}

/// Plays games until one shows a secret that is not among `earlier`, or the secret is proven fixed.
pub(crate) fn watch_for_repeats(
    player: &mut Player<'_>,
    source: &mut GameSource<'_>,
    earlier: Span,
) -> Result<Repeats, ProcessError> {
    let mut repeats = Repeats { games: Vec::new(), fixed: None };
    let mut common = earlier;
    let mut ticks = 0;
    let ticks_to_prove = chance::repeats_of_a_secret(player.rules.range);
    while !common.is_empty() && repeats.games.len() < GAMES_TO_FIND_A_SECRET + ticks_to_prove {
        let is_repeating = common.single().is_some() && !repeats.games.is_empty();
        if is_repeating && ticks == ticks_to_prove {
            repeats.fixed = common.single();
            break;
        } else if is_repeating {
            player.subject.let_the_clock_tick()?;
            ticks += 1;
        }
        // A game that may be lost must go straight for the old secret.
        let plan = match player.study.limit {
            Some(_) if common.single().is_some() => Plan::halve(common),
            Some(_) => Plan::halve(common.overlap(player.in_play)),
            None => player.usual_plan(),
        };
        let Some(game) = source.play(player, &plan)? else { break };
        // Under a fair limit, a lost game that does not rule the old secret out is no repeat of it.
        if is_repeating && player.study.fair_limit().is_some() && game.secret().is_none() {
            ticks -= 1;
        }
        let is_real = game.is_real();
        common = common.overlap(game.possible_secrets());
        repeats.games.push(game);
        if !is_real {
            break;
        }
    }
    Ok(repeats)
}
