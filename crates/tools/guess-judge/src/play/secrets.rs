//! Playing many games, to see how their secrets are chosen.

use std::time::{Duration, Instant};

use lab_dialogue::ProcessError;
use lab_text::whole_numbers;

use crate::odds::{Sample, Span, chance};
use crate::play::game::Game;
use crate::play::game_run::GameRun;
use crate::play::plan::Plan;
use crate::play::player::Player;

/// Enough games to find a fixed secret with one guess in each.
const GAMES_TO_FIND_A_SECRET: usize = 20;
const TIME_LIMIT: Duration = Duration::from_secs(40);
/// Under a limit, this many games show where the secrets are, and later ones try the ends.
const GAMES_BEFORE_ENDS: usize = 60;
/// Enough for a missing end to be proven, for each number of the range.
const MOST_GAMES_A_NUMBER: usize = 30;
/// How many games are played in a range whose ends are out of reach.
const GAMES_IN_A_LARGE_RANGE: usize = 1400;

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
    fn play(&mut self, player: &mut Player<'_>, plan: &Plan) -> Result<Option<Game>, ProcessError> {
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

/// Plays games until they settle the range, or it is no longer worth going on.
///
/// Launches are slow, so they stop at `launches` once both ends have come up.
pub(crate) fn sample(
    player: &mut Player<'_>,
    mut source: GameSource<'_>,
    launches: usize,
) -> Result<Sample, ProcessError> {
    let mut sample = Sample::new(player.rules.range);
    let thorough = player.rules.thorough && sample.are_ends_in_reach(true);
    let start = Instant::now();
    while thorough || start.elapsed() < TIME_LIMIT {
        let is_launching = matches!(source, GameSource::Launches) && !thorough;
        let enough = if is_launching { launches } else { sample.games_to_trust() };
        if is_settled(&sample, enough, thorough) {
            break;
        } else if sample.mostly_repeats && matches!(source, GameSource::Replays(..)) {
            // It seeds from the clock before every game, but a new launch may see a new second.
            source = GameSource::Launches;
            sample = Sample::new(sample.range);
        } else if sample.mostly_repeats {
            if !thorough && !is_worth_waiting(&sample, &player.study.opening) {
                break;
            }
            player.subject.let_the_clock_tick()?;
            sample.start_a_new_second();
        }

        let plan = plan_for_sample(player, &sample);
        let game = source.play(player, &plan)?;
        // No handout promises a thousand games, and a program that calls itself runs out of stack.
        let Some(game) = game.filter(|game| game.number == 1 || game.is_real()) else {
            source = GameSource::Launches;
            continue;
        };
        let possible = game.possible_secrets();
        let is_faulty = !game.is_real() || possible.overlap(sample.range).is_empty();
        player.games.push(game);
        sample.add(possible);
        if is_faulty {
            break;
        }
    }
    Ok(sample)
}

/// Whether more games could not change the verdict, or `enough` have shown both ends.
fn is_settled(sample: &Sample, enough: usize, thorough: bool) -> bool {
    let independent = if sample.mostly_repeats { sample.draws } else { sample.games };
    let has_enough = if sample.are_ends_in_reach(thorough) {
        sample.missing_end().is_none() && independent >= enough
    } else {
        independent >= enough.min(GAMES_IN_A_LARGE_RANGE)
    };
    sample.is_too_narrow()
        || sample.has_too_few_secrets()
        || has_enough
        || sample.games >= MOST_GAMES_A_NUMBER * sample.range.size() as usize
}

/// Whether to spend a second on each new secret: they keep to half the range, and the program does
/// not even claim the right one.
fn is_worth_waiting(sample: &Sample, opening: &[String]) -> bool {
    let top = sample.range.high.unsigned_abs();
    let names_the_top = opening.iter().any(|reply| whole_numbers(reply).contains(&top));
    sample.fits_in_half() && !names_the_top
}

/// Plans a game of the sample. Halving finds any secret, but a limit may stop it short of the ends.
fn plan_for_sample(player: &Player<'_>, sample: &Sample) -> Plan {
    let in_play = player.in_play;
    let aim = sample.spread.unwrap_or(in_play);
    if player.study.limit.is_none() {
        Plan::halve(in_play)
    } else if player.study.fair_limit().is_some_and(|limit| in_play.is_searched_in(limit)) {
        // The last guess may get no hint, so the ends must come before it.
        Plan::halve_outwards(in_play)
    } else if player.study.fair_limit().is_some() && sample.fits_in_half() {
        // A lost game must show both that its secret keeps to the same stretch, and that it is new.
        let mut first = vec![aim.high + 1, aim.low - 1, sample.divider()];
        first.retain(|&guess| in_play.contains(guess));
        Plan { first, aim }
    } else if sample.games < GAMES_BEFORE_ENDS {
        Plan { first: vec![in_play.middle()], aim }
    } else {
        // One guess at each end shows whether the secret is at it or past it.
        Plan { first: vec![in_play.low, in_play.high], aim }
    }
}
