//! Correct games, which must pass however they are worded.

use lab_dialogue::testing::Question;
use lab_dialogue::{Variant, Verdict};

use crate::CLASSIC;
use crate::judging::HINTS;
use crate::tests::faults::ONLY_HINTS;
use crate::tests::imitation::*;

const LOOK: &str = "check by eye";

#[test]
fn known_words_need_no_note() {
    for habits in [ENGLISH, Habits { hints: Hints::Pair("Too less.\n", "Too high.\n"), ..ENGLISH }]
    {
        check(habits, "", "");
        assert_eq!(judge(&range(1, 100), habits, 0).notes(), []);
    }
}

#[test]
fn unknown_words_pass_and_ask_for_a_look() {
    check(GERMAN, "", "Zu klein.\\\" means too low");
    check(Habits { hints: Hints::Pair("↑\n", "↓\n"), ..GERMAN }, "", LOOK);
}

#[test]
fn a_bare_comparison_may_be_meant_either_way() {
    check(Habits { hints: Hints::Pair("Lower\n", "Higher\n"), ..ENGLISH }, "", LOOK);
}

#[test]
fn phrases_may_vary_and_may_be_the_prompt() {
    check(Habits { hints: VARIED, ..GERMAN }, "", LOOK);
    let intro = "Ein Spiel.\nDein Tipp: ";
    check(Habits { hints: VARIED, prompt: "", complaint: "Zahl: ", intro, ..GERMAN }, "", LOOK);
}

#[test]
fn a_close_guess_may_get_other_words() {
    let hints = Hints::MadeBy(|off, _| match off {
        ..-2 => "Zu klein.\n".to_owned(),
        -2..0 => "Knapp darunter.\n".to_owned(),
        0..=2 => "Knapp darueber.\n".to_owned(),
        3.. => "Zu gross.\n".to_owned(),
    });
    check(Habits { hints, ..GERMAN }, "", LOOK);
}

#[test]
fn one_prompt_may_serve_every_question() {
    check(Habits { prompt: "Eingabe: ", again: Some("Nochmal?\nEingabe: "), ..GERMAN }, "", LOOK);
}

#[test]
fn a_guess_may_be_refused_for_being_outside_or_a_repeat() {
    fn outside(guess: i64, _: &[i64]) -> Option<&'static str> {
        if (1..=100).contains(&guess) { None } else { Some("1-100!\n") }
    }
    for language in [ENGLISH, GERMAN] {
        check(Habits { refuses: outside, ..language }, "", "");
    }
    check(Habits { refuses: repeats, ..ENGLISH }, "", "");
}

#[test]
fn a_complaint_may_share_words_with_a_hint() {
    let hints = Hints::Pair("Too low.\nPlease try again.\n", "Too high!\n");
    check(Habits { hints, complaint: "Please try again.\n", ..ENGLISH }, "", "");
    check(Habits { complaint: "It must be greater than 0.\n", ..ENGLISH }, "", "");
}

#[test]
fn opening_questions_are_answered() {
    const THREE: &[Question] = &[
        Question { text: "Your name? ", accepts: |_| true },
        Question { text: "1. Play\n2. Quit\n> ", accepts: |answer| answer == "1" },
        Question { text: "Ready? (y/n) ", accepts: |answer| answer == "y" },
    ];
    const AGE: Question =
        Question { text: "How old are you? ", accepts: |age| age.parse::<u8>().is_ok() };
    const TOP: Question = Question { text: "Bis wohin?\n> ", accepts: |top| top == "100" };
    const NAME: Question = Question { text: "Wie heisst du? ", accepts: |_| true };
    check(Habits { questions: THREE, ..ENGLISH }, "", "");
    check(Habits { questions: &[AGE], ..ENGLISH }, "", "");
    check(Habits { questions: &[TOP], ..GERMAN }, "", LOOK);
    check(Habits { questions: &[NAME], ..GERMAN }, "", "");
}

#[test]
fn secrets_may_come_from_the_clock() {
    check(Habits { seed: Seed::Clock, ..ENGLISH }, "", "");
    let simple = Habits { draws: (-50, 50), again: None, ..GERMAN };
    check_simple(simple, "", "check by eye");
    check_simple(Habits { seed: Seed::Clock, ..simple }, "", "from the clock");
}

#[test]
fn hints_that_the_lab_gives_are_known_words() {
    let variant = Variant {
        too_low: Some(vec!["zu klein".to_owned()]),
        too_high: Some(vec!["zu gross".to_owned()]),
        ..range(10, 40)
    };
    let habits = Habits { draws: (10, 40), ..GERMAN };
    check_variant(&CLASSIC, &variant, habits, "", "");
    assert_eq!(judge(&variant, habits, 0).notes(), []);
    let reversed = Habits { hints: Hints::Pair("Zu gross.\n", "Zu klein.\n"), ..habits };
    check_variant(&CLASSIC, &variant, reversed, ONLY_HINTS, "right way round");
}

#[test]
fn a_picture_may_change_with_each_guess() {
    check(Habits { hints: WITH_A_BAR, ..GERMAN }, "", "");
}

#[test]
fn one_misread_phrase_only_asks_for_a_look() {
    let hints = Hints::Pair("Go up.\n", "Over! Try to cheer up.\n");
    check(Habits { hints, ..ENGLISH }, "", LOOK);
}

#[test]
fn a_win_may_sum_up_the_hints() {
    let habits = Habits {
        praise: |tries| format!("Correct, in {tries}.\nToo high: 2\nToo low: 3\n"),
        ..ENGLISH
    };
    check(habits, "", "");
}

#[test]
fn the_introduction_may_mention_later_messages() {
    let intro = "I say: Too high, Too low, Correct!\nInvalid input does not count.\n";
    check(Habits { intro, complaint: "Invalid input\n", ..ENGLISH }, "", "");
    let simple = Habits { draws: (-50, 50), again: None, intro, ..ENGLISH };
    check_simple(Habits { praise: |_| "Correct!".to_owned(), ..simple }, "", "");
}

/// The win is not in known words, and here an end of the range is the secret in half the games.
#[test]
fn a_menu_after_a_win_may_take_the_lowest_guess_as_a_choice() {
    let habits = Habits {
        again: Some("1 = neu, 2 = Ende: "),
        answer: |line| match line {
            "1" => Choice::NewGame(""),
            "2" => Choice::Quit,
            _ => (GERMAN.answer)(line),
        },
        draws: (-49, 150),
        secret: |drawn| drawn.clamp(1, 100),
        ..GERMAN
    };
    for trial in 0..20 {
        let findings = judge(&range(1, 100), habits, trial);
        assert_eq!(*findings.verdict(HINTS), Verdict::Pass, "trial {trial}");
    }
}
