use dice_core::Generator;
use guess_judge::ids::HINTS;
use guess_judge::{Phrases, Rules};
use lab_dialogue::Verdict;

use crate::imitation::{Choice, ENGLISH, GERMAN, Habits, Seed, check, check_by, judge};

const LOOK: &str = "check by eye";

#[test]
fn known_words_need_no_note() {
    let less = |off, _: &mut _| if off < 0 { "Too less.\n" } else { "Too high.\n" }.to_owned();
    for habits in [ENGLISH, Habits { hint: less, ..ENGLISH }] {
        check(habits, "", "");
        assert_eq!(judge(habits, &Rules::new(1..=100), 0).notes(), []);
    }
}

#[test]
fn unknown_words_pass_and_ask_for_a_look() {
    check(GERMAN, "", "Zu klein.\\\" means too low");
    let arrows = |off, _: &mut _| if off < 0 { "↑\n" } else { "↓\n" }.to_owned();
    check(Habits { hint: arrows, ..GERMAN }, "", LOOK);
}

#[test]
fn a_bare_comparison_may_be_meant_either_way() {
    let of_the_guess = |off, _: &mut _| if off < 0 { "Lower\n" } else { "Higher\n" }.to_owned();
    check(Habits { hint: of_the_guess, ..ENGLISH }, "", LOOK);
}

/// One of four phrases for each side, and a remark when the guess is close.
pub(crate) fn varied(off: i64, generator: &mut Generator) -> String {
    let phrases = if off < 0 {
        ["Mehr", "Rauf", "Zu klein", "Nach oben"]
    } else {
        ["Weniger", "Runter", "Zu gross", "Nach unten"]
    };
    let remark = ["", "Ganz nah! ", "Heiss! "].get(off.unsigned_abs() as usize).unwrap_or(&"");
    format!("{remark}{}: ", phrases[generator.between(0, 3) as usize])
}

#[test]
fn phrases_may_vary_and_may_be_the_prompt() {
    check(Habits { hint: varied, ..GERMAN }, "", LOOK);
    check(
        Habits {
            hint: varied,
            prompt: "",
            complaint: "Zahl: ",
            intro: "Ein Spiel.\nDein Tipp: ",
            ..GERMAN
        },
        "",
        LOOK,
    );
}

#[test]
fn a_close_guess_may_get_other_words() {
    let hint = |off: i64, generator: &mut _| match off {
        -2 | -1 => "Knapp darunter.\n".to_owned(),
        1 | 2 => "Knapp darueber.\n".to_owned(),
        _ => (GERMAN.hint)(off, generator),
    };
    check(Habits { hint, ..GERMAN }, "", LOOK);
}

#[test]
fn one_prompt_may_serve_every_question() {
    check(Habits { prompt: "Eingabe: ", again: Some("Nochmal?\nEingabe: "), ..GERMAN }, "", LOOK);
}

#[test]
fn a_guess_may_be_refused_for_being_outside_or_a_repeat() {
    for language in [ENGLISH, GERMAN] {
        let outside = |guess, _: &[i64]| (!(1..=100).contains(&guess)).then_some("1-100!\n");
        check(Habits { refuses: outside, ..language }, "", "");
    }
    let repeat = |guess, before: &[i64]| before.contains(&guess).then_some("Tried that.\n");
    check(Habits { refuses: repeat, ..ENGLISH }, "", "");
}

#[test]
fn a_complaint_may_share_words_with_a_hint() {
    let hint = |off, _: &mut _| {
        if off < 0 { "Too low.\nPlease try again.\n" } else { "Too high!\n" }.to_owned()
    };
    check(Habits { hint, complaint: "Please try again.\n", ..ENGLISH }, "", "");
    check(Habits { complaint: "It must be greater than 0.\n", ..ENGLISH }, "", "");
}

#[test]
fn opening_questions_are_answered() {
    let three: &[_] = &[
        ("Your name? ", (|_| true) as fn(&str) -> bool),
        ("1. Play\n2. Quit\n> ", |answer| answer == "1"),
        ("Ready? (y/n) ", |answer| answer == "y"),
    ];
    check(Habits { questions: three.to_vec().leak(), ..ENGLISH }, "", "");
    check(
        Habits { questions: &[("How old are you? ", |age| age.parse::<u8>().is_ok())], ..ENGLISH },
        "",
        "",
    );
    check(Habits { questions: &[("Bis wohin?\n> ", |top| top == "100")], ..GERMAN }, "", LOOK);
    check(Habits { questions: &[("Wie heisst du? ", |_| true)], ..GERMAN }, "", "");
}

#[test]
fn secrets_may_come_from_the_clock() {
    check(Habits { seed: Seed::Clock, ..ENGLISH }, "", "");
    let simple = Habits { draw: |generator| generator.between(-50, 50), again: None, ..GERMAN };
    check_by(&Rules::new(-50..=50), simple, "", "--thorough");
    check_by(&Rules::new(-50..=50), Habits { seed: Seed::Clock, ..simple }, "", "from the clock");
}

#[test]
fn the_range_and_the_words_are_values() {
    let rules = Rules {
        yes: vec!["ja".to_owned()],
        no: vec!["nein".to_owned()],
        phrases: Phrases {
            too_low: vec!["zu klein".to_owned()],
            too_high: vec!["zu gross".to_owned()],
        },
        ..Rules::new(10..=40)
    };
    let answer = |answer: &str| match answer {
        "ja" => Choice::NewGame(""),
        "nein" => Choice::Quit,
        _ => Choice::AskAgain(""),
    };
    let habits = Habits { draw: |generator| generator.between(10, 40), answer, ..GERMAN };
    check_by(&rules, habits, "", "");
    assert_eq!(judge(habits, &rules, 0).notes(), []);
    let reversed = Habits { hint: |off, generator| (GERMAN.hint)(-off, generator), ..habits };
    check_by(&rules, reversed, crate::faults::ONLY_HINTS, "right way round");
}

#[test]
fn a_picture_may_change_with_each_guess() {
    let hint = |off: i64, generator: &mut _| {
        (GERMAN.hint)(off, generator) + &"#".repeat(off.unsigned_abs() as usize) + "\n"
    };
    check(Habits { hint, ..GERMAN }, "", "");
}

#[test]
fn one_misread_phrase_only_asks_for_a_look() {
    let hint =
        |off, _: &mut _| if off < 0 { "Go up.\n" } else { "Over! Try to cheer up.\n" }.to_owned();
    check(Habits { hint, ..ENGLISH }, "", LOOK);
}

#[test]
fn a_win_may_sum_up_the_hints() {
    let praise = |tries| format!("Correct, in {tries}.\nToo high: 2\nToo low: 3\n");
    check(Habits { praise, ..ENGLISH }, "", "");
}

#[test]
fn the_introduction_may_mention_later_messages() {
    let intro = "I say: Too high, Too low, Correct!\nInvalid input does not count.\n";
    check(Habits { intro, complaint: "Invalid input\n", ..ENGLISH }, "", "");
    let simple = Habits {
        draw: |generator| generator.between(-50, 50),
        praise: |_| "Correct!".to_owned(),
        again: None,
        intro,
        ..ENGLISH
    };
    check_by(&Rules::new(-50..=50), simple, "", "");
}

/// The win is not in known words, and here an end of the range is the secret in half the games.
#[test]
fn a_menu_after_a_win_may_take_the_lowest_guess_as_a_choice() {
    let answer = |answer: &str| match answer {
        "1" => Choice::NewGame(""),
        "2" => Choice::Quit,
        _ => (GERMAN.answer)(answer),
    };
    let draw = |generator: &mut Generator| generator.between(-49, 150).clamp(1, 100);
    let habits = Habits { again: Some("1 = neu, 2 = Ende: "), answer, draw, ..GERMAN };
    for trial in 0..20 {
        let findings = judge(habits, &Rules::new(1..=100), trial);
        assert_eq!(*findings.verdict(HINTS), Verdict::Pass, "trial {trial}");
    }
}
