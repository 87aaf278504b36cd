//! Labs with `tries`, whose games can be lost.

use dice_core::Generator;
use guess_judge::{CLASSIC, Rules, SIMPLE};
use lab_dialogue::Variant;

use crate::faults::ONLY_HINTS;
use crate::imitation::{AtLimit, ENGLISH, GERMAN, Habits, Seed, check_by, check_variant};

const LOSS: &str = "Sorry, you lose.\n";
const SEVEN: Habits = Habits { limit: Some((7, LOSS)), ..ENGLISH };

/// The top of a range that starts at 1, and a fair draw from it.
type Size = (i64, fn(&mut Generator) -> i64);
const TEN: Size = (10, |generator| generator.between(1, 10));
const HUNDRED: Size = (100, |generator| generator.between(1, 100));
const MILLION: Size = (1_000_000, |generator| generator.between(1, 1_000_000));

fn variant(high: i64, tries: usize) -> Variant {
    Variant { range: Some([1, high]), tries: Some(tries as u32), ..Variant::default() }
}

/// Checks that `habits` pass both labs, with this size and limit.
#[track_caller]
fn passes((high, draw): Size, tries: usize, loss: &'static str, habits: Habits) {
    let habits = Habits { draw, limit: Some((tries, loss)), ..habits };
    check_variant(&CLASSIC, &variant(high, tries), habits, "", "");
    check_variant(&SIMPLE, &variant(high, tries), Habits { again: None, ..habits }, "", "");
}

/// Checks a program against the classic game with seven tries.
#[track_caller]
fn check(habits: Habits, expected: &str, says: &str) {
    check_variant(&CLASSIC, &variant(100, 7), habits, expected, says);
}

#[test]
fn a_correct_limit_passes_in_a_small_range() {
    for at_limit in
        [AtLimit::Plain, AtLimit::NoLastHint, AtLimit::EndsAfterALoss, AtLimit::CountsDown]
    {
        for (tries, seed) in
            [(3, Seed::Fresh), (3, Seed::Clock), (4, Seed::Fresh), (9, Seed::Clock)]
        {
            passes(TEN, tries, LOSS, Habits { at_limit, seed, ..ENGLISH });
            passes(TEN, tries, "Verloren.\n", Habits { at_limit, seed, ..GERMAN });
        }
    }
}

#[test]
fn a_correct_limit_passes_whether_or_not_it_allows_a_binary_search() {
    passes(
        HUNDRED,
        7,
        "The correct answer: 5.\n",
        Habits { at_limit: AtLimit::NoLastHint, ..ENGLISH },
    );
    passes(HUNDRED, 3, "", Habits { at_limit: AtLimit::EndsAfterALoss, ..GERMAN });
    passes(HUNDRED, 5, LOSS, Habits { seed: Seed::Clock, ..ENGLISH });
    passes(HUNDRED, 90, "Verloren.\n", GERMAN);
}

#[test]
fn a_game_that_is_never_won_passes_with_notes() {
    passes(MILLION, 5, LOSS, ENGLISH);
    let habits = Habits { draw: MILLION.1, at_limit: AtLimit::EndsAfterALoss, ..SEVEN };
    let rules = Rules { tries: Some(7), ..Rules::new(1..=1_000_000) };
    check_by(&rules, habits, "", "too few wins");
    check_by(&rules, habits, "", "guess 7 can still win");
}

#[test]
fn hints_may_vary_under_a_limit() {
    let habits = Habits { hint: crate::correct::varied, ..GERMAN };
    passes(TEN, 3, "Verloren.\n", habits);
    passes(TEN, 4, "Verloren.\n", Habits { seed: Seed::Clock, ..habits });
    passes(HUNDRED, 7, "Verloren.\n", habits);
}

#[test]
fn a_picture_may_change_with_each_guess() {
    let hint = |off: i64, generator: &mut _| {
        (GERMAN.hint)(off, generator) + &"#".repeat(off.unsigned_abs() as usize) + "\n"
    };
    passes(HUNDRED, 4, "Verloren.\n", Habits { hint, ..GERMAN });
}

#[test]
fn one_prompt_may_serve_every_question() {
    let habits = Habits { prompt: "Eingabe: ", again: Some("Nochmal?\nEingabe: "), ..GERMAN };
    for at_limit in [AtLimit::Plain, AtLimit::NoLastHint, AtLimit::EndsAfterALoss] {
        passes(TEN, 4, "Verloren.\n", Habits { at_limit, ..habits });
    }
}

#[test]
fn a_repeated_guess_need_not_count() {
    let refuses = |guess, before: &[i64]| before.contains(&guess).then_some("Tried that.\n");
    passes(TEN, 4, LOSS, Habits { refuses, ..ENGLISH });
    passes(TEN, 9, LOSS, Habits { refuses, seed: Seed::Clock, ..ENGLISH });
    check(Habits { refuses, ..SEVEN }, "", "");
    check(Habits { refuses, limit: Some((6, LOSS)), ..SEVEN }, "!limit", "after guess 6");
    check(Habits { refuses, ..ENGLISH }, "!limit", "went on after 7");
}

#[test]
fn another_limit_or_none_fails_only_limit() {
    check(ENGLISH, "!limit", "went on after 7");
    for limit in [2, 6, 8] {
        let says = format!("lost after guess {limit}");
        check(Habits { limit: Some((limit, LOSS)), ..ENGLISH }, "!limit", &says);
        let simple = Habits { limit: Some((limit, LOSS)), again: None, ..ENGLISH };
        check_variant(&SIMPLE, &variant(100, 7), simple, "!limit", &says);
    }
    check(Habits { limit: Some((8, "Verloren.\n")), ..GERMAN }, "!limit", "after guess 8");
    check_variant(&SIMPLE, &variant(100, 7), Habits { again: None, ..GERMAN }, "!limit", "went on");
}

#[test]
fn the_last_guess_must_win() {
    for at_limit in [AtLimit::DeniesLastWin, AtLimit::PraisesAndDeniesLastWin] {
        for (tries, seed) in [(3, Seed::Fresh), (7, Seed::Clock), (12, Seed::Fresh)] {
            let habits = Habits { at_limit, seed, limit: Some((tries, LOSS)), ..ENGLISH };
            check_variant(&CLASSIC, &variant(100, tries), habits, "!limit", "treated as a loss");
        }
    }
}

#[test]
fn later_games_have_the_same_limit() {
    check(Habits { at_limit: AtLimit::ShortensLaterGames, ..SEVEN }, "!limit", "left over");
    let endless =
        Habits { at_limit: AtLimit::ForgetsItInLaterGames, limit: Some((5, LOSS)), ..SEVEN };
    check_variant(&CLASSIC, &variant(100, 5), endless, "!limit", "left over");
}

#[test]
fn the_other_checks_are_still_judged() {
    for tries in [3, 7] {
        let correct = Habits { limit: Some((tries, LOSS)), ..ENGLISH };
        let check = |habits, expected: &str, says: &str| {
            check_variant(&CLASSIC, &variant(100, tries), habits, expected, says);
        };
        let reversed = |off: i64, generator: &mut _| (ENGLISH.hint)(-off, generator);
        let only_hints = ONLY_HINTS.replace("tries", "tries limit");
        check(Habits { hint: reversed, ..correct }, &only_hints, "right way round");
        check(Habits { draw: |generator| generator.between(0, 99), ..correct }, "!range", "");
        check(Habits { draw: |generator| generator.between(1, 101), ..correct }, "!range", "");
        check(Habits { draw: |generator| generator.between(1, 10), ..correct }, "!range", "");
        check(Habits { seed: Seed::Fixed, ..correct }, "!random", "every launch");
        let miscounts = |tries: usize| format!("Correct, in {}.\n", tries - 1);
        check(Habits { praise: miscounts, ..correct }, "!tries", "does not say");
        check(Habits { again: None, ..correct }, "bad-answer !replay quit", "");
    }
    let counts_junk = Habits { at_limit: AtLimit::CountsJunk, limit: Some((3, LOSS)), ..SEVEN };
    check_variant(&CLASSIC, &variant(100, 3), counts_junk, "!bad-guess", "use up a guess");
}
