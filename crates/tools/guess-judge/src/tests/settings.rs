//! Labs with another range or other words, and the settings that are refused.

use dice_core::Generator;
use guess_judge::{CLASSIC, SIMPLE};
use lab_dialogue::Variant;

use crate::faults::ONLY_HINTS;
use crate::imitation::{Choice, ENGLISH, GERMAN, Habits, Seed, check_variant};

type Draw = fn(&mut Generator) -> i64;

fn range(low: i64, high: i64) -> Variant {
    Variant { range: Some([low, high]), ..Variant::default() }
}

fn words(words: &[&str]) -> Option<Vec<String>> {
    Some(words.iter().map(ToString::to_string).collect())
}

#[test]
fn a_small_range_passes_however_it_is_seeded() {
    let repeat = |guess, before: &[i64]| before.contains(&guess).then_some("Tried that.\n");
    for language in [ENGLISH, GERMAN, Habits { refuses: repeat, ..ENGLISH }] {
        for seed in [Seed::Fresh, Seed::Clock] {
            let habits = Habits { draw: |generator| generator.between(1, 10), seed, ..language };
            check_variant(&CLASSIC, &range(1, 10), habits, "", "");
            check_variant(&SIMPLE, &range(1, 10), Habits { again: None, ..habits }, "", "");
        }
    }
}

#[test]
fn a_large_range_passes_and_the_usual_one_does_not() {
    let ranges: [(Variant, Draw); 3] = [
        (range(1, 1000), |generator| generator.between(1, 1000)),
        (range(1, 1_000_000), |generator| generator.between(1, 1_000_000)),
        (range(-1_000_000_000, 1_000_000_000), |generator| {
            generator.between(-1_000_000_000, 1_000_000_000)
        }),
    ];
    for (variant, draw) in ranges {
        check_variant(&SIMPLE, &variant, Habits { draw, again: None, ..GERMAN }, "", "");
        check_variant(
            &SIMPLE,
            &variant,
            Habits { draw, again: None, seed: Seed::Clock, ..ENGLISH },
            "",
            "",
        );
        check_variant(&CLASSIC, &variant, ENGLISH, "!range", "were all from");
    }
    let million = Habits { draw: |generator| generator.between(1, 1_000_000), ..ENGLISH };
    check_variant(&CLASSIC, &range(1, 1_000_000), million, "", "");
    let never_won = Habits { wins: |_, _| false, ..million };
    check_variant(&CLASSIC, &range(1, 1_000_000), never_won, ONLY_HINTS, "No whole number");
}

#[test]
fn hints_may_vary_in_any_range() {
    let ranges: [(i64, Draw); 2] = [
        (10, |generator| generator.between(1, 10)),
        (1_000_000, |generator| generator.between(1, 1_000_000)),
    ];
    for (high, draw) in ranges {
        for seed in [Seed::Fresh, Seed::Clock] {
            let habits = Habits { draw, seed, hint: crate::correct::varied, ..GERMAN };
            check_variant(&SIMPLE, &range(1, high), Habits { again: None, ..habits }, "", "");
            if high == 10 {
                check_variant(&CLASSIC, &range(1, high), habits, "", "");
            }
        }
    }
}

#[test]
fn faults_are_found_in_any_range() {
    let check = |high, draw: Draw, expected: &str, says: &str| {
        check_variant(&CLASSIC, &range(1, high), Habits { draw, ..ENGLISH }, expected, says);
    };
    check(10, ENGLISH.draw, "!range", "should be from 1 to 10.");
    check(10, |generator| generator.between(0, 10), "!range", "The secret was 0");
    check(10, |generator| generator.between(1, 9), "!range", "from 1 to 9");
    check(1000, |generator| generator.between(0, 999), "!range", "The secret was 0");
    check(10, |_| 1, "range !random replay", "Math.random() * 10)");
}

#[test]
fn the_answers_are_those_of_the_lab() {
    let variant = Variant { yes: words(&["ja", "maybe"]), no: words(&["nein"]), ..range(1, 10) };
    let answer = |answer: &str| match answer {
        "ja" | "maybe" => Choice::NewGame(""),
        "nein" => Choice::Quit,
        _ => Choice::AskAgain("Wie bitte?\n"),
    };
    let usual = Habits { draw: |generator| generator.between(1, 10), ..ENGLISH };
    check_variant(&CLASSIC, &variant, Habits { answer, ..usual }, "", "");
    let only_yes = Variant { no: None, ..variant.clone() };
    check_variant(&CLASSIC, &only_yes, usual, "!replay", "After «ja»");
    check_variant(&CLASSIC, &Variant { yes: None, ..variant }, usual, "bad-answer !quit", "nein");
}

#[test]
fn given_hints_settle_what_a_bare_word_means() {
    let variant =
        Variant { too_high: words(&["lower"]), too_low: words(&["higher"]), ..range(1, 10) };
    let check = |hint, expected: &str| {
        let habits = Habits { hint, draw: |generator| generator.between(1, 10), ..ENGLISH };
        check_variant(&CLASSIC, &variant, habits, expected, "");
    };
    check(|off, _| if off < 0 { "Higher!\n" } else { "Lower!\n" }.to_owned(), "");
    check(|off, _| if off < 0 { "Lower!\n" } else { "Higher!\n" }.to_owned(), ONLY_HINTS);
    check(
        |off, _| format!("Your guess is {} than mine.\n", if off < 0 { "lower" } else { "higher" }),
        "",
    );
}

#[test]
fn titles_and_messages_follow_the_settings() {
    let variant = Variant {
        tries: Some(7),
        yes: words(&["j", "J", "ja"]),
        too_high: words(&["Zu gross"]),
        ..range(0, 500)
    };
    let texts = [(CLASSIC.checks)(&variant), (CLASSIC.messages)(&variant)].concat();
    for expected in [
        "picks secrets from 0 to 500",
        "reports the number of tries",
        "allows exactly 7 guesses in a game",
        "asks again after an answer that is not j, ja or N",
        "plays a new game after j, J or ja",
        "I'm thinking of a number between 0 and 500.",
        "Zu gross",
        "Error: Please answer with a 'j' or 'N'.",
    ] {
        assert!(texts.iter().any(|(_, text)| text == expected), "{expected}");
    }
}

#[test]
fn what_cannot_be_judged_is_refused() {
    let tries = |tries| Variant { tries: Some(tries), ..range(1, 1000) };
    let yes = |list| Variant { yes: words(list), ..Variant::default() };
    let hints = |high, low| Variant { too_high: words(high), too_low: words(low), ..range(1, 10) };
    for (variant, key, reason) in [
        (range(100, 1), "range", "[1, 100]"),
        (range(1, 9), "range", "at least 10"),
        (range(i64::MIN, i64::MAX), "range", "32-bit"),
        (tries(0), "tries", "at least 3"),
        (tries(201), "tries", "At most 200"),
        (tries(u32::MAX), "tries", "fewer tries"),
        (yes(&[]), "yes", "at least one"),
        (yes(&[""]), "yes", "empty"),
        (yes(&["y\n"]), "yes", "control"),
        (yes(&["1"]), "yes", "from a guess"),
        (yes(&["N"]), "yes", "both yes and no"),
        (yes(&["y"; 11]), "yes", "At most 10"),
        (hints(&["1"], &["up"]), "too-high", "other numbers"),
        (hints(&["Off"], &["off"]), "too-low", "both too high"),
    ] {
        let refusal = (CLASSIC.validate)(&variant).unwrap_err();
        assert!(refusal.key == key && refusal.reason.contains(reason), "{refusal:?}");
    }
}
