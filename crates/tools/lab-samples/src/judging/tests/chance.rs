use std::hash::Hash;

use lab_dialogue::Fake;

use crate::judging::SampleVerdicts;
use crate::testing::{answering, detail, judge_program, marks, random};

const GAME: &str = "Move: «r»\n{You win}\n--- or ---\n{You lose}\n--- or ---\nA {tie}";
const RESULTS: [&str; 3] = ["You win", "You lose", "It's a tie"];
const DIE: &str = "run varies\nReady? «y»\nYou rolled {1..6}";

/// A number below `count` that `seed` settles.
fn draw(seed: impl Hash, count: u64) -> usize {
    (random(seed) % count) as usize
}

/// Judges a program whose answer depends on the number of its launch and on the clock's second.
fn judge(run: &str, answer: impl Fn(u64, u64) -> String) -> SampleVerdicts {
    judge_program(&[run], &Fake::new(|launch, second| answering(answer(launch, second))))
}

#[test]
fn a_fair_game_passes_however_it_is_seeded() {
    for seed in 0..50 {
        let by_launch = judge(GAME, |launch, _| RESULTS[draw((seed, launch), 3)].into());
        assert_eq!((marks(&by_launch).as_str(), &by_launch.checks[0].note), ("+", &None));
        let by_clock = judge(GAME, |launch, second| {
            format!("{} in {launch} ms", RESULTS[draw((seed, second), 3)])
        });
        assert_eq!(marks(&by_clock), "+");
    }
}

#[test]
fn every_launch_must_fit_an_outcome() {
    let judged = judge(GAME, |launch, _| {
        if launch == 25 { "Oops" } else { RESULTS[launch as usize % 3] }.into()
    });
    assert!(detail(&judged).contains("fits none of the outcomes"));
}

/// Three outcomes miss one in 41 draws with a chance of 3 × (2/3)^41 = 1.8 × 10^-7, and in 40 of 2.7 × 10^-7.
#[test]
fn each_outcome_must_come_up() {
    let judged = judge(GAME, |launch, _| RESULTS[launch as usize % 2].into());
    let expected = "In 41 launches with this input, the program never said \"tie\".";
    assert!(detail(&judged).starts_with(expected), "{}", detail(&judged));
}

#[test]
fn a_short_sample_passes_with_a_note() {
    let judged = judge(GAME, |_, second| RESULTS[second as usize % 2].into());
    assert_eq!(marks(&judged), "+");
    assert!(judged.checks[0].note.as_ref().unwrap().text.contains("too few to prove a fault"));
}

/// 3 × (1/3)^15 = 2.1 × 10^-7 and 2 × (1/2)^23 = 2.4 × 10^-7 are the first that are small enough.
#[test]
fn a_constant_answer_fails_once_the_clock_has_ticked_often_enough() {
    for (run, answers, seconds) in [(GAME, ["You win", "You lose"], 15), (DIE, ["4", "5"], 23)] {
        let changing_at =
            |change| judge(run, move |_, second| answers[usize::from(second >= change)].into());
        assert!(detail(&changing_at(seconds)).contains("The answer was the same"));
        assert_eq!(marks(&changing_at(seconds - 1)), "+");
    }
}

#[test]
fn values_that_vary_stay_in_their_range() {
    assert_eq!(marks(&judge(DIE, |launch, _| (1 + draw(launch, 6)).to_string())), "+");
    let named = judge(DIE, |launch, _| format!("A 6-sided die... {}", 1 + draw(launch, 6)));
    assert_eq!(marks(&named), "+");
    assert_eq!(marks(&judge(DIE, |launch, _| (launch % 6).to_string())), "-");
    let timed = judge(DIE, |launch, _| format!("You rolled 3\nThat took {} ms", 10 + launch));
    assert_eq!(marks(&timed), "-");
}

#[test]
fn a_game_may_name_both_moves_and_keep_score() {
    let run = "Move: «1»\nI chose {rock}. A {tie}.\n--- or ---\nI chose {paper}. You {lose}.";
    let replies = [
        "We both chose rock: tie.\nwin 0, lose 0, tie 1",
        "Paper covers rock, so you lose.\nwin 0, lose 1, tie 0",
    ];
    assert_eq!(marks(&judge(run, |launch, _| replies[draw(launch, 2)].into())), "+");
}
