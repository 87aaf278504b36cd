//! The checks without a process: each program here is a closure from a typed line to a reply.

use dice_core::Generator;
use lab_dialogue::{Exchange, Fake, Subject, Verdict};

use super::{guess, guess_simple};
use crate::handout::{Handout, Settings};

/// The ids of the checks that did not pass, those that failed marked with `!`.
fn judge<Run: Exchange + 'static>(handout: &Handout, start: impl Fn(u64, u64) -> Run) -> String {
    let fake = Fake::new(start);
    let findings = (handout.judge)(&Subject::new(&fake, None), Settings::default()).unwrap();
    let marks = handout.checks.iter().filter_map(|&(id, _)| match findings.verdict(id) {
        Verdict::Pass => None,
        Verdict::Skip => Some(id.to_string()),
        Verdict::Fail(_) => Some(format!("!{id}")),
    });
    marks.collect::<Vec<_>>().join(" ")
}

fn simple_game(secret: i64, wins: fn(i64, i64) -> bool) -> impl FnMut(Option<&str>) -> String {
    move |line| {
        let reply = match line.map(|line| line.parse::<i64>().unwrap()) {
            None => "",
            Some(guess) if wins(guess, secret) => return "YOU GOT IT!\n".to_owned(),
            Some(guess) if guess > secret => "Your guess is too high!\n",
            Some(_) => "Your guess is too low!\n",
        };
        format!("{reply}Enter your guess: ")
    }
}

fn draw(seed: u64, min: i64, max: i64) -> i64 {
    Generator::from_seed(seed).between(min, max)
}

#[test]
fn secrets_may_come_from_the_clock_but_not_be_fixed() {
    let judge = |secret: fn(u64, u64) -> i64| {
        judge(&guess_simple::HANDOUT, |launch, seconds| {
            simple_game(secret(launch, seconds), |a, b| a == b)
        })
    };
    assert_eq!(judge(|launch, _| draw(launch, -50, 50)), "");
    assert_eq!(judge(|_, seconds| draw(seconds, -50, 50)), "");
    assert_eq!(judge(|_, seconds| if seconds < 4 { 50 } else { -50 }), "");
    assert_eq!(judge(|_, _| 7), "range !random");
    assert_eq!(judge(|launch, _| draw(launch, 0, 1 << 20)), "!range");
    assert_eq!(judge(|launch, _| (launch % 2 * 50) as i64), "!range");
}

#[test]
fn only_the_secret_may_win() {
    for wins in [|_, _| true, |guess, secret| guess >= secret] as [fn(i64, i64) -> bool; 2] {
        let verdicts =
            judge(&guess_simple::HANDOUT, |launch, _| simple_game(draw(launch, -50, 50), wins));
        assert_eq!(verdicts, "!hints range random quit");
    }
}

/// A correct game that refuses guesses out of range, with secrets from `min` to 100.
fn classic_game(seed: u64, min: i64) -> impl FnMut(Option<&str>) -> String {
    let mut generator = Generator::from_seed(seed);
    let (mut secret, mut tries) = (Some(generator.between(min, 100)), 0);
    move |line| match (secret, line.map(|line| (line, line.parse::<i64>()))) {
        (_, None) => "Guess my number.\n> ".to_owned(),
        (Some(number), Some((_, Ok(guess @ 1..=100)))) => {
            tries += 1;
            if guess != number {
                return format!("Go {}.\n> ", if guess < number { "higher" } else { "lower" });
            }
            secret = None;
            format!("Yes, in {tries}. Again? ")
        }
        (None, Some(("y" | "Y", _))) => {
            (secret, tries) = (Some(generator.between(min, 100)), 0);
            "> ".to_owned()
        }
        (None, Some(("n" | "N", _))) => "\n".to_owned(),
        _ => String::new(),
    }
}

#[test]
fn a_secret_that_cannot_be_guessed_is_only_a_fault_of_the_range() {
    for seed in (0..5).map(|seed| seed * 1000) {
        assert_eq!(judge(&guess::HANDOUT, |launch, _| classic_game(seed + launch, 1)), "");
        assert_eq!(judge(&guess::HANDOUT, |launch, _| classic_game(seed + launch, 0)), "!range");
    }
}
