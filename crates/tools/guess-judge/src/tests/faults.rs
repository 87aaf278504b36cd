use guess_judge::Rules;
use guess_judge::ids::{BAD_GUESS, TRIES};
use lab_dialogue::Verdict;

use crate::imitation::{Choice, ENGLISH, GERMAN, Habits, JunkCounts, Seed, check, check_by, judge};

pub(crate) const ONLY_HINTS: &str = "!hints range random tries bad-guess bad-answer replay quit";
const ONE_GAME: Habits = Habits { again: None, ..ENGLISH };
const SIMPLE: Habits = Habits { draw: |generator| generator.between(-50, 50), ..ONE_GAME };
/// Of ten numbers, most are found before the count of tries must be given in digits.
const TEN: Habits =
    Habits { draw: |generator| generator.between(1, 10), intro: "A game.\n", ..ENGLISH };

#[test]
fn hints_that_do_not_tell_the_sides_apart() {
    let intro = "Guess my number.\n";
    check(
        Habits { hint: |_, _| "Falsch.\n".to_owned(), intro, ..GERMAN },
        ONLY_HINTS,
        "Nothing in the replies",
    );
    let heat = |off: i64, _: &mut _| {
        ["Hot\n", "Warm\n", "Cold\n"][(off.abs() / 15).min(2) as usize].to_owned()
    };
    check(Habits { hint: heat, intro, ..ENGLISH }, ONLY_HINTS, "");
}

#[test]
fn hints_that_lie() {
    let reversed = |off: i64, generator: &mut _| (ENGLISH.hint)(-off, generator);
    check(Habits { hint: reversed, ..ENGLISH }, ONLY_HINTS, "right way round");
    let praise = |tries| format!("Too high.\nCorrect, in {tries}.\n");
    check(Habits { praise, ..ENGLISH }, ONLY_HINTS, "also called too high");
    let praise = |tries| format!("Zu gross.\nRichtig, {tries} Versuche.\n");
    check(Habits { praise, ..GERMAN }, ONLY_HINTS, "also called too high");
    check(Habits { wins: |_, _| false, ..ENGLISH }, ONLY_HINTS, "No whole number fits both");
}

#[test]
fn only_the_secret_may_win() {
    for wins in [|_, _| true, |guess, secret| guess >= secret] as [fn(i64, i64) -> bool; 2] {
        check_by(
            &Rules::new(-50..=50),
            Habits { wins, ..SIMPLE },
            "!hints range random quit",
            "Only the secret",
        );
    }
}

#[test]
fn a_refused_guess_fails_the_range_and_the_rest_is_judged_within_it() {
    for language in [ENGLISH, GERMAN] {
        let habits = Habits {
            draw: |generator| generator.between(1, 10),
            refuses: |guess, _| (!(1..=10).contains(&guess)).then_some("1-10!\n"),
            ..language
        };
        check(habits, "!range", "only guesses from 1 to 10");
    }
}

#[test]
fn numbers_that_never_come_up() {
    check(TEN, "!range", "were all from");
    check(Habits { refuses: |guess, _| (guess > 10).then_some("No.\n"), ..TEN }, "!range", "");
    let twenty = Habits { draw: |generator| generator.between(1, 20), ..TEN };
    check(Habits { limit: Some((5, "")), ..twenty }, "!range !tries", "were all from");
    let clock = Habits { seed: Seed::Clock, again: None, ..TEN };
    check(clock, "!range bad-answer !replay quit", "were all from");
    let five = |generator: &mut dice_core::Generator| {
        [1, 25, 50, 75, 100][generator.between(0, 4) as usize]
    };
    check(Habits { draw: five, ..ENGLISH }, "!range", "different secrets");
}

#[test]
fn secrets_past_an_end() {
    let from_0 = Habits { draw: |generator| generator.between(0, 99), ..ENGLISH };
    check(from_0, "!range", "The secret was 0");
    check(
        Habits { refuses: |guess, _| (guess < 1).then_some("No.\n"), ..from_0 },
        "!range",
        "1 is too high",
    );
    check(Habits { again: None, ..from_0 }, "!range bad-answer !replay quit", "The secret was 0");
    check(Habits { limit: Some((3, "You lose.\n")), ..from_0 }, "!range !tries", "from 1 to 100");
    check(
        Habits { draw: |generator| generator.between(1, 1000), ..GERMAN },
        "!range",
        "The secret was",
    );
}

#[test]
fn thorough_proves_the_ends_even_by_the_clock() {
    let rules = Rules { thorough: true, ..Rules::new(-50..=50) };
    let habits =
        Habits { draw: |generator| generator.between(-50, 49), seed: Seed::Clock, ..SIMPLE };
    check_by(&rules, habits, "!range", "from -50 to 49");
}

#[test]
fn a_secret_that_never_changes() {
    check(Habits { seed: Seed::Fixed, ..ENGLISH }, "!random", "every launch");
    check(Habits { draw: |_| 0, ..ENGLISH }, "range !random replay", "(int) Math.random() * 100");
    check(Habits { draw: |_| 1, ..ENGLISH }, "range !random replay", "(int) Math.random() * 100");
    let limited = Habits { draw: |_| 37, limit: Some((3, "You lose.\n")), ..ONE_GAME };
    check(limited, "range !random !tries bad-answer !replay quit", "was 37");
}

#[test]
fn a_limit_fails_tries_and_is_named() {
    for limit in [1, 2, 3, 7, 15, 50] {
        let named = format!("limit of {limit}:");
        check(Habits { limit: Some((limit, "The end.\n")), ..ENGLISH }, "!tries", &named);
    }
    let one_shot = Habits { limit: Some((1, "")), again: Some("Again? (y/n) "), ..ENGLISH };
    check(one_shot, "!tries", "limit of 1:");
    check(Habits { limit: Some((6, "Verloren.\n")), ..GERMAN }, "!tries", "limit of 6:");
    let simple = Habits { limit: Some((7, "")), ..SIMPLE };
    check_by(&Rules::new(-50..=50), simple, "!quit", "limit of 7:");
}

#[test]
fn the_simple_game_may_ask_nothing_after_the_win() {
    let habits = Habits { again: Some("Another round? "), ..SIMPLE };
    check_by(&Rules::new(-50..=50), habits, "!quit", "end once the guess is right");
}

#[test]
fn faults_of_yes_fail_replay_alone() {
    let lower_case =
        |answer: &str| (ENGLISH.answer)(if answer == "y" || answer == "n" { answer } else { "" });
    check(Habits { answer: lower_case, ..ENGLISH }, "!replay quit", "«y» works");
    let old_game =
        |answer: &str| if answer == "Y" { Choice::OldGame } else { (ENGLISH.answer)(answer) };
    check(Habits { answer: old_game, ..ENGLISH }, "!replay", "Every game after «Y»");
    let never_redrawn = |answer: &str| {
        if answer.eq_ignore_ascii_case("y") { Choice::OldGame } else { (ENGLISH.answer)(answer) }
    };
    check(Habits { answer: never_redrawn, ..ENGLISH }, "!replay", "Every game after «y»");
    let never_equal = |_: &str| Choice::AskAgain("Y or N!\n");
    check(Habits { answer: never_equal, ..ENGLISH }, "bad-answer !replay quit", "with equals()");
}

#[test]
fn quit_needs_a_question() {
    let goes_on = Habits { again: Some("Guess: "), answer: |_| Choice::Quit, ..ENGLISH };
    check(goes_on, "bad-answer !replay quit", "did not ask");
}

#[test]
fn a_complaint_after_good_input_or_none() {
    let again = Some("Play again? Please say which.\nPlay again? ");
    let answer = |answer: &str| match (ENGLISH.answer)(answer) {
        Choice::AskAgain(_) => Choice::Say("Please say which.\nPlay again? "),
        choice => choice,
    };
    check(Habits { again, answer, ..ENGLISH }, "!bad-answer", "nextInt() and next() leave");
    let answer = |answer: &str| match answer {
        "y" | "Y" => Choice::NewGame("Please say which.\n"),
        _ => (ENGLISH.answer)(answer),
    };
    check(Habits { answer, ..ENGLISH }, "!bad-answer", "is a proper answer");
    let hint = |off, generator: &mut _| (ENGLISH.hint)(off, generator) + "Invalid input.\n";
    check(Habits { hint, complaint: "Invalid input.\n", ..ENGLISH }, "!bad-guess", "also made");
}

#[test]
fn a_lucky_win_does_not_hide_that_junk_is_counted() {
    for game in [1, 2] {
        for seed in [Seed::Fresh, Seed::Clock] {
            let habits = Habits { junk_counts: JunkCounts::InGame(game), seed, ..TEN };
            for trial in 0..20 {
                let findings = judge(habits, &Rules::new(1..=10), trial);
                let Verdict::Fail(failure) = findings.verdict(BAD_GUESS) else {
                    panic!("junk counted in game {game} went unseen in trial {trial}");
                };
                let detail = &failure.detail;
                assert!(detail.contains("should not count"), "{detail}");
                assert_eq!(detail.contains("This was game 2"), game == 2, "{detail}");
            }
        }
    }
}

#[test]
fn a_count_that_is_always_wrong_is_not_blamed_on_the_game_before() {
    let habits = Habits { praise: |tries| format!("Correct, in {}.\n", tries - 1), ..TEN };
    for trial in 0..20 {
        let findings = judge(habits, &Rules::new(1..=10), trial);
        let Verdict::Fail(failure) = findings.verdict(TRIES) else { panic!("trial {trial}") };
        assert!(failure.detail.contains("the winning one too"), "{}", failure.detail);
    }
}
