//! Guesses that are not whole numbers.

use super::RANGE;
use crate::checks::guessing::{Player, Reading, Table, Trouble};
use crate::conversation::Failure;

/// With `later`, one probe is made in a second game, which that answer starts.
pub(super) fn check(
    player: &mut Player<'_>,
    later: Option<&str>,
    counts_tries: bool,
) -> Result<(), Failure> {
    let probes: [(&[&str], _); 4] = [
        (&["something"], None),
        (&["37", "Bazooka!", "?!"], None),
        (&["abc", "64", "abc"], later),
        (&["500", "abc"], None),
    ];
    probes.into_iter().try_for_each(|(lines, later)| {
        let second_game = later.and_then(|yes| {
            let (mut table, _) = player.win_first_game()?;
            table.start_next_game(yes).ok().map(|()| table)
        });
        let mut table = second_game.unwrap_or_else(|| player.sit_down());
        reject_among(player, &mut table, lines, counts_tries)
            .map_err(|failure| table.name_the_game(failure))
    })
}

/// Of `lines`, the numbers are guesses and the rest is junk.
fn reject_among(
    player: &mut Player<'_>,
    table: &mut Table<'_>,
    lines: &[&str],
    mut counts_tries: bool,
) -> Result<(), Failure> {
    table.saw_junk = true;
    for line in lines {
        match line.parse() {
            Ok(number) if RANGE.contains(&number) => {
                if !table.guess(number).is_ok_and(Reading::is_hint) {
                    return Ok(());
                }
            }
            // It may be refused, counted or not, or even end the program.
            Ok(number) => {
                counts_tries = false;
                if table.send(number) == Reading::Won || !table.conversation.is_waiting() {
                    return Ok(());
                }
            }
            Err(_) => {
                let got_a_hint = table.hints_at(line, &player.hints);
                table.conversation.check_waiting("reject that and ask for another guess")?;
                if got_a_hint {
                    return Err(table.conversation.failure(format!(
                        "«{line}» is not a whole number, but it got a hint.\nIt should be rejected. Is an earlier guess being used again?"
                    )));
                }
            }
        }
    }
    match player.play(table) {
        Ok(win) if counts_tries => table.check_tries(&win),
        Ok(_) | Err(Trouble::OutsideRange(_)) => Ok(()),
        Err(Trouble::NoHint(failure) | Trouble::WrongHint(failure)) => Err(Failure {
            detail: format!(
                "After a bad guess, the game did not go on properly.\n{}",
                failure.detail
            ),
            ..failure
        }),
    }
}
