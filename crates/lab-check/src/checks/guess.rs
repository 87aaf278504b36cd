mod again;
mod junk;

use std::ops::RangeInclusive;

use super::guessing::{Player, Table};
use super::{Findings, Handout};
use crate::conversation::{Failure, Subject};
use again::{either_case, quits, replays, sample_one_process};
use lab_dialogue::CheckId;
use lab_text::{last_line, regex};

pub(super) const HANDOUT: Handout = Handout {
    name: "guess",
    file_names: &["Lab4d", "GuessingGame", "Guess"],
    checks: &[
        (CheckId::new("intro"), "starts by describing the game"),
        (CheckId::new("hints"), "says too high, too low or correct, truthfully"),
        (CheckId::new("range"), "picks secrets from 1 to 100"),
        (CheckId::new("random"), "picks a new secret on each run"),
        (CheckId::new("tries"), "reports the number of tries"),
        (CheckId::new("bad-guess"), "asks again after a guess that is not a whole number"),
        (CheckId::new("bad-answer"), "asks again after an answer that is not Y or N"),
        (CheckId::new("replay"), "plays a new game after Y or y"),
        (CheckId::new("quit"), "ends after N or n"),
    ],
    messages: &[
        (CheckId::new("intro"), "This program is a guessing game."),
        (CheckId::new("intro"), "The computer will generate a random integer between 1 and 100."),
        (CheckId::new("intro"), "The user will try to guess the number."),
        (CheckId::new("intro"), "Let's get started!"),
        (CheckId::new("hints"), "I'm thinking of a number between 1 and 100."),
        (CheckId::new("hints"), "What is your guess?"),
        (CheckId::new("hints"), "Your guess is too high. Try again."),
        (CheckId::new("hints"), "Your guess is too low. Try again."),
        (CheckId::new("tries"), "CORRECT! You guessed it in 3 tries!"),
        (CheckId::new("bad-guess"), "Error: Please enter a whole number."),
        (CheckId::new("quit"), "Would you like to play again?"),
        (CheckId::new("bad-answer"), "Error: Please answer with a 'Y' or 'N'."),
    ],
    by_eye: "the four do-while loops, the class name Lab4d, and style",
    judge: |subject, settings| {
        let _ = settings.thorough;
        crate::conversation::judge(subject, judge)
    },
};

const RANGE: RangeInclusive<i64> = 1..=100;

fn judge<'a>(subject: &'a Subject<'a>, findings: &mut Findings) {
    let mut player = Player::new(subject, RANGE);
    let (yes, mut replay) = either_case(["y", "Y"], |yes| replays(&mut player, &[], yes));
    let (sample, same_secret) = match yes {
        Some(yes) => sample_one_process(&mut player, yes, &mut replay),
        None => (player.sample_launches(), None),
    };
    // Where replaying works, some probes wait for the second game: a flag may not have been reset.
    let later = yes.filter(|_| replay == Some(Ok(())));
    let (no, quit) =
        either_case(["n", "N"], |no| quits(&mut player, later.filter(|_| no == "N"), &[], no));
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
    findings.record("bad-guess", junk::check(&mut player, later, counts_tries));
    // Only quitting shows that a bad answer did not start a new game.
    let bad_answer = no.and_then(|no| {
        let later = later.filter(|_| quit == Some(Ok(())));
        let then_no = quits(&mut player, None, &["maybe", "50"], no)?.and(quits(
            &mut player,
            later,
            &["Not sure"],
            no,
        )?);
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
