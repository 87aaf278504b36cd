//! Labs with `tries`, whose games can be lost.

use lab_dialogue::Variant;

use crate::tests::faults::ONLY_HINTS;
use crate::tests::imitation::*;
use crate::{CLASSIC, SIMPLE};

const LOSS: &str = "Sorry, you lose.\n";
const SEVEN: Habits = Habits { limit: Some((7, LOSS)), ..ENGLISH };

/// Makes the settings of a lab whose range is from 1 to `high`.
fn variant(high: i64, tries: usize) -> Variant {
    Variant { tries: Some(tries as u32), ..range(1, high) }
}

/// Checks that `habits` pass both labs, with secrets from 1 to `high` and this limit.
#[track_caller]
fn passes(high: i64, tries: usize, loss: &'static str, habits: Habits) {
    let habits = Habits { draws: (1, high), limit: Some((tries, loss)), ..habits };
    check_variant(&CLASSIC, &variant(high, tries), habits, "", "");
    check_variant(&SIMPLE, &variant(high, tries), Habits { again: None, ..habits }, "", "");
}

/// Checks a program against the classic game with so many `tries`.
#[track_caller]
fn check_limit(tries: usize, habits: Habits, expected: &str, says: &str) {
    check_variant(&CLASSIC, &variant(100, tries), habits, expected, says);
}

#[test]
fn a_correct_limit_passes_in_a_small_range() {
    for at_limit in
        [AtLimit::Plain, AtLimit::NoLastHint, AtLimit::EndsAfterALoss, AtLimit::CountsDown]
    {
        for (tries, seed) in
            [(3, Seed::Fresh), (3, Seed::Clock), (4, Seed::Fresh), (9, Seed::Clock)]
        {
            passes(10, tries, LOSS, Habits { at_limit, seed, ..ENGLISH });
            passes(10, tries, "Verloren.\n", Habits { at_limit, seed, ..GERMAN });
        }
    }
}

#[test]
fn a_correct_limit_passes_whether_or_not_it_allows_a_binary_search() {
    passes(100, 7, "The correct answer: 5.\n", Habits { at_limit: AtLimit::NoLastHint, ..ENGLISH });
    passes(100, 3, "", Habits { at_limit: AtLimit::EndsAfterALoss, ..GERMAN });
    passes(100, 5, LOSS, Habits { seed: Seed::Clock, ..ENGLISH });
    passes(100, 90, "Verloren.\n", GERMAN);
}

#[test]
fn a_game_that_is_never_won_passes_with_notes() {
    passes(1_000_000, 5, LOSS, ENGLISH);
    let habits = Habits { draws: (1, 1_000_000), at_limit: AtLimit::EndsAfterALoss, ..SEVEN };
    check_variant(&CLASSIC, &variant(1_000_000, 7), habits, "", "too few wins");
    check_variant(&CLASSIC, &variant(1_000_000, 7), habits, "", "guess 7 can still win");
}

#[test]
fn hints_may_vary_under_a_limit() {
    let habits = Habits { hints: VARIED, ..GERMAN };
    passes(10, 3, "Verloren.\n", habits);
    passes(10, 4, "Verloren.\n", Habits { seed: Seed::Clock, ..habits });
    passes(100, 7, "Verloren.\n", habits);
}

#[test]
fn a_picture_may_change_with_each_guess() {
    passes(100, 4, "Verloren.\n", Habits { hints: WITH_A_BAR, ..GERMAN });
}

#[test]
fn one_prompt_may_serve_every_question() {
    let habits = Habits { prompt: "Eingabe: ", again: Some("Nochmal?\nEingabe: "), ..GERMAN };
    for at_limit in [AtLimit::Plain, AtLimit::NoLastHint, AtLimit::EndsAfterALoss] {
        passes(10, 4, "Verloren.\n", Habits { at_limit, ..habits });
    }
}

#[test]
fn a_repeated_guess_need_not_count() {
    passes(10, 4, LOSS, Habits { refuses: repeats, ..ENGLISH });
    passes(10, 9, LOSS, Habits { refuses: repeats, seed: Seed::Clock, ..ENGLISH });
    check_limit(7, Habits { refuses: repeats, ..SEVEN }, "", "");
    let six = Habits { refuses: repeats, limit: Some((6, LOSS)), ..SEVEN };
    check_limit(7, six, "!limit", "after guess 6");
    check_limit(7, Habits { refuses: repeats, ..ENGLISH }, "!limit", "went on after 7");
}

#[test]
fn another_limit_or_none_fails_only_limit() {
    check_limit(7, ENGLISH, "!limit", "went on after 7");
    for limit in [2, 6, 8] {
        let says = format!("lost after guess {limit}");
        check_limit(7, Habits { limit: Some((limit, LOSS)), ..ENGLISH }, "!limit", &says);
        let simple = Habits { limit: Some((limit, LOSS)), again: None, ..ENGLISH };
        check_variant(&SIMPLE, &variant(100, 7), simple, "!limit", &says);
    }
    check_limit(7, Habits { limit: Some((8, "Verloren.\n")), ..GERMAN }, "!limit", "after guess 8");
    check_variant(&SIMPLE, &variant(100, 7), Habits { again: None, ..GERMAN }, "!limit", "went on");
}

#[test]
fn the_last_guess_must_win() {
    for at_limit in [AtLimit::DeniesLastWin, AtLimit::PraisesAndDeniesLastWin] {
        for (tries, seed) in [(3, Seed::Fresh), (7, Seed::Clock), (12, Seed::Fresh)] {
            let habits = Habits { at_limit, seed, limit: Some((tries, LOSS)), ..ENGLISH };
            check_limit(tries, habits, "!limit", "treated as a loss");
        }
    }
}

#[test]
fn later_games_have_the_same_limit() {
    let shorter = Habits { at_limit: AtLimit::ShortensLaterGames, ..SEVEN };
    check_limit(7, shorter, "!limit", "left over");
    let endless =
        Habits { at_limit: AtLimit::ForgetsItInLaterGames, limit: Some((5, LOSS)), ..SEVEN };
    check_limit(5, endless, "!limit", "left over");
}

#[test]
fn the_other_checks_are_still_judged() {
    for tries in [3, 7] {
        let correct = Habits { limit: Some((tries, LOSS)), ..ENGLISH };
        let only_hints = ONLY_HINTS.replace("tries", "tries limit");
        check_limit(tries, Habits { hints: REVERSED, ..correct }, &only_hints, "right way round");
        check_limit(tries, Habits { draws: (0, 99), ..correct }, "!range", "");
        check_limit(tries, Habits { draws: (1, 101), ..correct }, "!range", "");
        check_limit(tries, Habits { draws: (1, 10), ..correct }, "!range", "");
        check_limit(tries, Habits { seed: Seed::Fixed, ..correct }, "!random", "every launch");
        let miscounts =
            Habits { praise: |tries| format!("Correct, in {}.\n", tries - 1), ..correct };
        check_limit(tries, miscounts, "!tries", "does not say");
        check_limit(tries, Habits { again: None, ..correct }, "bad-answer !replay quit", "");
    }
    let counts_junk = Habits { at_limit: AtLimit::CountsJunk, limit: Some((3, LOSS)), ..SEVEN };
    check_limit(3, counts_junk, "!bad-guess", "use up a guess");
}
