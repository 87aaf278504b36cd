//! Labs with another number of rolls, or a rule for the full house.

use dice_core::{Category, Generator};
use lab_dialogue::testing::{JudgedProgram, Question, after, judge_variant};
use lab_dialogue::{Fake, Variant};

use super::{printing, simulate, with_overlaps};
use crate::yahtzee::experiment::Experiment;
use crate::yahtzee::sample::{Mean, TOLERANCE};
use crate::yahtzee::{JUDGE, odds};

fn rolls(rolls: u32) -> Variant {
    Variant { rolls: Some(rolls), ..Variant::default() }
}

/// Makes the percentages of a short simulation roll by roll, since its counts are far from normal.
fn roll(seed: u64, rolls: u32) -> [f64; 6] {
    let mut generator = Generator::from_seed(seed);
    // Among the 7,776 rolls in order of their best category, where each category's own end.
    let ends = [1200, 1350, 1356, 1656, 2616, 2856];
    let mut counts = [0.0; 6];
    for _ in 0..rolls {
        let drawn = generator.between(0, 7775);
        if let Some(best) = ends.iter().position(|&end| drawn < end) {
            counts[best] += 1.0;
        }
    }
    with_overlaps(counts).map(|count| 100.0 * count / f64::from(rolls))
}

/// Judges a program that prints the `figures` of each seed to so many decimals.
fn judge(
    variant: &Variant,
    trial: u64,
    decimals: usize,
    figures: impl Fn(u64) -> [f64; 6],
) -> JudgedProgram {
    let program = Fake::new(|launch, _| printing(figures(100 * trial + launch), decimals));
    judge_variant(&JUDGE, variant, &program)
}

#[test]
fn few_rolls_pass_with_any_digits() {
    let trials = std::env::var("TRIALS").map_or(5, |trials| trials.parse().unwrap());
    for count in [200, 1000, 1500, 5000] {
        for trial in 0..trials {
            judge(&rolls(count), trial, trial as usize % 5, |seed| roll(seed, count)).is("", "");
        }
    }
    for count in [100_000, 50_000_000] {
        judge(&rolls(count), 0, 4, |seed| simulate(seed, count.into())).is("", "");
    }
    let from_the_clock = Fake::new(|_, second| printing(roll(second, 1000), 1));
    judge_variant(&JUDGE, &rolls(1000), &from_the_clock).is("", "");
}

#[test]
fn a_question_about_the_rolls_gets_the_labs_number() {
    let question = Question { text: "How many rolls? ", accepts: |line| line == "1000" };
    let program = Fake::new(|launch, _| after(&[question], printing(roll(launch, 1000), 2)));
    judge_variant(&JUDGE, &rolls(1000), &program).is("", "");
}

#[test]
fn another_number_of_rolls_fails_only_random() {
    judge(&rolls(5000), 0, 4, |seed| simulate(seed, 1e6)).is("!random", "exactly 5,000 rolls");
    judge(&rolls(10_000_000), 0, 4, |seed| simulate(seed, 1e6))
        .is("!random", "those of 10,000,000 rolls");
    judge(&rolls(5000), 0, 4, |seed| roll(seed, 500)).is("!random", "times as widely");
    judge(&rolls(1000), 0, 4, |_| roll(0, 1000)).is("!random", "the same in runs");
}

#[test]
fn a_slip_is_found_in_few_rolls() {
    fn exactly_three(seed: u64) -> [f64; 6] {
        let [three, four, five, house, small, large] = roll(seed, 1000);
        [three - four, four, five, house, small, large]
    }
    judge(&rolls(1000), 0, 2, exactly_three).is("!three-of-a-kind", "exactly three alike");
}

#[test]
fn fractions_are_not_also_taken_for_too_many_rolls() {
    for count in [5000, 1_000_000] {
        let judged = judge(&rolls(count), 0, 8, |seed| {
            simulate(seed, count.into()).map(|percent| percent / 100.0)
        });
        assert_eq!(judged.marks.matches('!').count(), 1, "{}", judged.details);
    }
}

#[test]
fn a_rule_for_the_full_house_is_held_to() {
    for (trial, includes_five) in (0..10).zip([true, false].into_iter().cycle()) {
        for (rule, marks, detail) in [
            (None, "", ""),
            (Some(includes_five), "", ""),
            (Some(!includes_five), "!full-house", "which this lab"),
        ] {
            let variant = Variant { five_is_full_house: rule, ..Variant::default() };
            let judged = judge(&variant, trial, 4, |seed| {
                let mut figures = simulate(seed, 1e6);
                figures[3] += if includes_five { figures[2] } else { 0.0 };
                figures
            });
            judged.is(marks, detail);
        }
    }
}

#[test]
fn a_number_of_rolls_that_cannot_be_judged_is_refused() {
    for count in [0, 199, u32::MAX] {
        assert_eq!((JUDGE.validate)(&rolls(count)).unwrap_err().key, "rolls");
    }
}

/// Sums the binomial distribution beyond the margin, as the manual does.
#[test]
fn chance_passes_the_margin_no_more_often_with_few_rolls() {
    for (rolls, runs) in
        [(200, 1), (200, 32), (1000, 1), (1000, 32), (5000, 4), (5000, 32), (999_999, 1)]
    {
        let experiment = Experiment { rolls, five_is_full_house: None };
        let total = f64::from(rolls * runs);
        let noise = f64::from(runs).powf(-0.5);
        for exact in Category::ALL.map(odds::exact) {
            let chance = exact / 100.0;
            let mut log_chance = total * (1.0 - chance).ln();
            let mut beyond = 0.0;
            for hits in (0..rolls * runs / 2).map(f64::from) {
                let mean = Mean { value: 100.0 * hits / total, last_digit: 0.0, noise, experiment };
                if !mean.is_near(exact, TOLERANCE) {
                    beyond += log_chance.exp();
                }
                log_chance += ((total - hits) / (hits + 1.0) * chance / (1.0 - chance)).ln();
            }
            assert!(beyond < 3.3e-9, "{runs} runs of {rolls}, at {exact}%: {beyond}");
        }
    }
}
