//! The question "play again?", and the games that follow it.

use super::RANGE;
use crate::checks::guessing::{Player, REPEATS_TO_PROVE_FIXED, Sample, Table, Trouble};
use crate::conversation::{Failure, State};

/// `None` where another fault prevented a verdict.
pub(super) type Outcome = Option<Result<(), Failure>>;

/// Tries both letters. Returns one that works, if any does, and the first failure.
pub(super) fn either_case(
    letters: [&'static str; 2],
    mut probe: impl FnMut(&str) -> Outcome,
) -> (Option<&'static str>, Outcome) {
    let [lower, upper] = letters.map(&mut probe);
    let works = [&lower, &upper].iter().position(|outcome| matches!(outcome, Some(Ok(()))));
    (works.map(|index| letters[index]), lower.zip(upper).map(|(lower, upper)| lower.and(upper)))
}

/// Wins a game, and with `later` a second after that answer. Then gives `junk` to "play again?".
fn after_a_game<'a>(
    player: &mut Player<'a>,
    later: Option<&str>,
    junk: &[&str],
) -> Option<Result<Table<'a>, Failure>> {
    let (mut table, _) = player.win_first_game()?;
    if let Some(yes) = later
        && !matches!(next_game(player, &mut table, yes), Ok(Some(_)))
    {
        return after_a_game(player, None, junk);
    }
    let rejected = junk.iter().try_for_each(|answer| {
        if table.hints_at(answer, &player.hints) {
            return Err(table.conversation.failure("An answer that is not Y or N started a new game.\nThe question should be asked again."));
        }
        table.conversation.check_waiting("reject anything but Y, y, N or n, and ask again")
    });
    let asks =
        rejected.and_then(|()| table.conversation.check_waiting("ask whether to play again"));
    Some(asks.map_err(|failure| table.name_the_game(failure)).map(|()| table))
}

pub(super) fn replays(player: &mut Player<'_>, junk: &[&str], yes: &str) -> Outcome {
    let played =
        after_a_game(player, None, junk)?.and_then(|mut table| next_game(player, &mut table, yes));
    Some(played.map(drop))
}

/// Returns the new game's secret, unless a fault that another check reports got in the way.
fn next_game(
    player: &mut Player<'_>,
    table: &mut Table<'_>,
    yes: &str,
) -> Result<Option<i64>, Failure> {
    table.start_next_game(yes)?;
    match player.play(table) {
        Ok(win) => return Ok(Some(win.secret)),
        Err(Trouble::NoHint(failure)) => {
            let detail = format!(
                "After «{yes}» a whole new game should be played, but it was not.\n{}",
                failure.detail
            );
            return Err(Failure { detail, ..failure });
        }
        Err(Trouble::WrongHint(failure)) => player.bad_hints = Some(failure),
        Err(Trouble::OutsideRange(_)) => {}
    }
    Ok(None)
}

pub(super) fn quits(
    player: &mut Player<'_>,
    later: Option<&str>,
    junk: &[&str],
    no: &str,
) -> Outcome {
    Some(after_a_game(player, later, junk)?.and_then(|mut table| {
        table.conversation.send(no);
        table.conversation.press_enter_if_asked();
        match table.conversation.reply.state {
            State::Ended => Ok(()),
            _ => Err(table.name_the_game(table.conversation.unexpected("end"))),
        }
    }))
}

/// Also returns a failure if every game has the same secret.
pub(super) fn sample_one_process(
    player: &mut Player<'_>,
    yes: &str,
    replay: &mut Outcome,
) -> (Sample, Option<Failure>) {
    let mut sample = Sample::of_one_process(RANGE);
    let Some((mut table, first)) = player.win_first_game() else { return (sample, None) };
    sample.add(first.secret);
    let mut waits = 0;
    while sample.wants_more() || (sample.draws() == 1 && RANGE.contains(&first.secret)) {
        if !sample.wants_more() {
            if waits == REPEATS_TO_PROVE_FIXED {
                let detail = format!(
                    "Every game had the secret {}, even seconds apart.\nEach new game should draw a new one.",
                    first.secret
                );
                return (sample, Some(table.conversation.failure(detail)));
            }
            waits += 1;
            player.subject.let_a_second_pass();
        }
        match next_game(player, &mut table, yes) {
            Ok(Some(secret)) => sample.add(secret),
            Ok(None) => break,
            Err(failure) => {
                // No handout promises a thousand games, and a program that calls itself runs out of stack.
                if table.game <= 10 {
                    *replay = Some(Err(failure));
                }
                break;
            }
        }
    }
    (sample, None)
}
