use std::ops::RangeInclusive;

use super::guessing::{Player, REPEATS_TO_PROVE_FIXED, Reading, Sample, Table, Trouble};
use super::{Findings, Handout};
use crate::conversation::{Failure, State, Subject};
use crate::text::{last_line, regex};

pub(super) const HANDOUT: Handout = Handout {
    name: "guess",
    file_names: &["Lab4d", "GuessingGame", "Guess"],
    checks: &[
        ("intro", "starts by describing the game"),
        ("hints", "says too high, too low or correct, truthfully"),
        ("range", "picks secrets from 1 to 100"),
        ("random", "picks a new secret on each run"),
        ("tries", "reports the number of tries"),
        ("bad-guess", "asks again after a guess that is not a whole number"),
        ("bad-answer", "asks again after an answer that is not Y or N"),
        ("replay", "plays a new game after Y or y"),
        ("quit", "ends after N or n"),
    ],
    messages: &[
        ("intro", "This program is a guessing game."),
        ("intro", "The computer will generate a random integer between 1 and 100."),
        ("intro", "The user will try to guess the number."),
        ("intro", "Let's get started!"),
        ("hints", "I'm thinking of a number between 1 and 100."),
        ("hints", "What is your guess?"),
        ("hints", "Your guess is too high. Try again."),
        ("hints", "Your guess is too low. Try again."),
        ("tries", "CORRECT! You guessed it in 3 tries!"),
        ("bad-guess", "Error: Please enter a whole number."),
        ("quit", "Would you like to play again?"),
        ("bad-answer", "Error: Please answer with a 'Y' or 'N'."),
    ],
    by_eye: "the four do-while loops, the class name Lab4d, and style",
    judge,
};

const RANGE: RangeInclusive<i64> = 1..=100;

/// `None` where another fault prevented a verdict.
type Outcome = Option<Result<(), Failure>>;

fn judge<'a>(subject: &'a Subject<'a>, findings: &mut Findings) {
    let mut player = Player::new(subject, RANGE);
    let (yes, mut replay) = either_case(["y", "Y"], |yes| replays(&mut player, &[], yes));
    let (no, quit) = either_case(["n", "N"], |no| quits(&mut player, &[], no));
    let (sample, same_secret) = match yes {
        Some(yes) => sample_one_process(&mut player, yes, &mut replay),
        None => (player.sample_launches(), None),
    };
    let hints_work = player.judge_secrets(&sample, findings);
    if player.heard_a_hint() {
        findings.record("intro", check_intro(&player.sit_down()));
    }
    if !hints_work {
        return;
    }

    let counts_tries = findings.record("tries", player.miscount.take().map_or(Ok(()), Err));
    if let (Some(failure), true) = (same_secret, findings.passed("random")) {
        replay = Some(Err(failure));
    }
    let probes: [&[&str]; 4] =
        [&["something"], &["37", "Bazooka!", "?!"], &["64", "abc"], &["500", "abc"]];
    findings.record(
        "bad-guess",
        probes.iter().try_for_each(|lines| reject_among(&mut player, lines, counts_tries)),
    );
    // Only quitting shows that a bad answer did not start a new game.
    let bad_answer = no.and_then(|no| {
        let then_no =
            quits(&mut player, &["maybe", "50"], no)?.and(quits(&mut player, &["Not sure"], no)?);
        let then_yes = yes.and_then(|yes| replays(&mut player, &["what"], yes));
        Some(then_no.and(then_yes.unwrap_or(Ok(()))))
    });
    // A program that never asks has already failed `replay` for that.
    let quit = quit.filter(|quit| {
        quit.is_ok()
            || player.win_first_game().is_some_and(|(table, _)| table.conversation.is_waiting())
    });
    for (id, outcome) in [("bad-answer", bad_answer), ("replay", replay), ("quit", quit)] {
        if let Some(result) = outcome {
            findings.record(id, result);
        }
    }
}

/// Tries both letters. Returns one that works, if any does, and the first failure.
fn either_case(
    letters: [&'static str; 2],
    mut probe: impl FnMut(&str) -> Outcome,
) -> (Option<&'static str>, Outcome) {
    let [lower, upper] = letters.map(&mut probe);
    let works = [&lower, &upper].iter().position(|outcome| matches!(outcome, Some(Ok(()))));
    (works.map(|index| letters[index]), lower.zip(upper).map(|(lower, upper)| lower.and(upper)))
}

fn check_intro(table: &Table<'_>) -> Result<(), Failure> {
    let opening = table.opening.trim_end();
    let prompt = last_line(opening);
    // On the prompt's own line, the introduction is whatever comes before its last sentence.
    let prompt_start =
        prompt.trim_end_matches(['.', '!']).rfind(['.', '!']).map_or(0, |end| end + 1);
    let before_prompt = &opening[..opening.len() - prompt.len() + prompt_start];
    if regex!(r"[^\s\d]{3}").is_match(before_prompt) && before_prompt.contains(char::is_alphabetic)
    {
        return Ok(());
    }
    Err(table.conversation.failure(
        "The first thing printed is the prompt.\nThe program should first say what the game is.",
    ))
}

/// Wins a game, and gives the `junk` answers to "play again?".
fn after_a_game<'a>(player: &mut Player<'a>, junk: &[&str]) -> Option<Result<Table<'a>, Failure>> {
    let (mut table, _) = player.win_first_game()?;
    let rejected = junk.iter().try_for_each(|answer| {
        table.saw_junk = true;
        if matches!(table.send(answer), Reading::TooHigh | Reading::TooLow) {
            return Err(table.conversation.failure("An answer that is not Y or N started a new game.\nThe question should be asked again."));
        }
        table.conversation.check_waiting("reject anything but Y, y, N or n, and ask again")
    });
    let asks =
        rejected.and_then(|()| table.conversation.check_waiting("ask whether to play again"));
    Some(asks.map(|()| table))
}

fn replays(player: &mut Player<'_>, junk: &[&str], yes: &str) -> Outcome {
    let played =
        after_a_game(player, junk)?.and_then(|mut table| next_game(player, &mut table, yes));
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

fn quits(player: &mut Player<'_>, junk: &[&str], no: &str) -> Outcome {
    Some(after_a_game(player, junk)?.and_then(|mut table| {
        table.conversation.send(no);
        table.conversation.press_enter_if_asked();
        match table.conversation.reply.state {
            State::Ended => Ok(()),
            _ => Err(table.conversation.unexpected("end")),
        }
    }))
}

/// Also returns a failure if every game has the same secret.
fn sample_one_process(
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

/// Of `lines`, the numbers are guesses and the rest is junk.
fn reject_among(
    player: &mut Player<'_>,
    lines: &[&str],
    mut counts_tries: bool,
) -> Result<(), Failure> {
    let mut table = player.sit_down();
    table.saw_junk = true;
    for line in lines {
        match line.parse() {
            Ok(number) if RANGE.contains(&number) => {
                if !matches!(table.guess(number), Ok(Reading::TooHigh | Reading::TooLow)) {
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
                let reading = table.send(line);
                table.conversation.check_waiting("reject that and ask for another guess")?;
                if matches!(reading, Reading::TooHigh | Reading::TooLow) {
                    return Err(table.conversation.failure(format!(
                        "«{line}» is not a whole number, but it got a hint.\nIt should be rejected. Is an earlier guess being used again?"
                    )));
                }
            }
        }
    }
    match player.play(&mut table) {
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
