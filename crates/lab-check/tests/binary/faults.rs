//! Each fault is a small edit to a correct solution, and must fail one check and no other.

use crate::support::{Desk, check_fails, checks, judge_edited, lacks_tool_for, solution};

const GUESS: &str = "guess/handout.py";
const SIMPLE: &str = "guess-simple/handout.py";
const TWISTY: &str = "twisty/handout.py";
const SQUARES: &str = "squares/squares.cpp";
const TYPING: &str = "typing/handout.py";
const YAHTZEE: &str = "yahtzee/clock.c";

#[track_caller]
fn check(name: &str, edits: &[(&str, &str)], id: &str, cause: &str) {
    if let Some(submission) = judge_edited(name, edits, &[]) {
        check_fails(&submission, id, cause);
    }
}

#[test]
fn tries_counted_one_too_low() {
    check(GUESS, &[("tries = 0", "tries = -1")], "tries", "the winning one too");
}

#[test]
fn count_not_reset_for_the_second_game() {
    let edits = [("    tries = 0\n", ""), ("again = \"y\"", "again, tries = \"y\", 0")];
    check(GUESS, &edits, "tries", "This was game 2");
}

#[test]
fn junk_replays_the_previous_guess() {
    check(GUESS, &[("continue", "if guess is None: continue")], "bad-guess", "it got a hint");
}

#[test]
fn junk_costs_a_try() {
    check(GUESS, &[("continue", "tries += 1; continue")], "bad-guess", "should not count");
}

#[test]
fn second_game_skipped() {
    let edits = [
        ("    guess = None\n", ""),
        ("again = \"y\"", "again, won = \"y\", False"),
        ("while guess != secret", "while not won"),
        ("tries += 1", "tries += 1; won = guess == secret"),
    ];
    check(GUESS, &edits, "replay", "a whole new game");
}

#[test]
fn no_second_game_is_offered() {
    check(
        GUESS,
        &[("\n\n    again = input", "\n    break\n    again = input")],
        "replay",
        "ask whether to play again",
    );
}

#[test]
fn capital_y_quits() {
    check(GUESS, &[("again in (\"y\", \"Y\")", "again == \"y\"")], "replay", "«Y»");
}

#[test]
fn every_game_has_the_same_secret() {
    let edits = [
        ("    secret = random.randint(1, 100)\n", ""),
        ("again = \"y\"", "again, secret = \"y\", random.randint(1, 100)"),
    ];
    check(GUESS, &edits, "replay", "Every game had the secret");
}

#[test]
fn no_way_to_quit() {
    check(GUESS, &[("again in (\"y\", \"Y\")", "True")], "quit", "It should end");
}

#[test]
fn any_other_answer_quits() {
    check(
        GUESS,
        &[("again not in (\"y\", \"Y\", \"n\", \"N\")", "False")],
        "bad-answer",
        "«maybe»",
    );
}

#[test]
fn secrets_from_0_to_99() {
    check(GUESS, &[("(1, 100)", "(0, 99)")], "range", "The secret was 0");
}

#[test]
fn secrets_from_1_to_99() {
    check(GUESS, &[("(1, 100)", "(1, 99)")], "range", "from 1 to 99");
}

#[test]
fn secrets_from_1_to_101() {
    check(GUESS, &[("(1, 100)", "(1, 101)")], "range", "The secret was 101");
}

#[test]
fn a_fixed_seed() {
    check(GUESS, &[("import random", "import random; random.seed(1)")], "random", "every launch");
}

#[test]
fn no_introduction() {
    let edits = ["print(\"This", "print(\"The computer", "print(\"The user", "print(\"I'm"]
        .map(|line| (line, "(\""));
    check(GUESS, &edits, "intro", "first thing printed");
}

#[test]
fn an_empty_line_in_place_of_too_high() {
    check(SIMPLE, &[("\"Your guess is too high!\"", "")], "hints", "is empty");
}

#[test]
fn an_empty_line_in_place_of_too_high_in_the_classic_game() {
    check(GUESS, &[("Your guess is too high. Try again.", "")], "hints", "is empty");
}

#[test]
fn faults_that_show_only_in_the_second_game() {
    for (from, to, id) in [
        ("again in (\"y\", \"Y\")", "again in (\"y\", \"Y\") or games > 1", "quit"),
        ("again not in", "games < 2 and again not in", "bad-answer"),
        ("continue", "assert games < 2; continue", "bad-guess"),
    ] {
        let count =
            [("import random", "import random; games = 0"), ("tries = 0", "tries = 0; games += 1")];
        check(GUESS, &[count[0], count[1], (from, to)], id, "This was game 2");
    }
}

#[test]
fn skipping_a_check_does_not_hide_a_broken_program() {
    judge_edited(TYPING, &[("attempts += 1", "1 / 0")], &["--skip", "replies"])
        .inspect(|submission| check_fails(submission, "case", "ZeroDivisionError"));
}

#[test]
fn hints_the_wrong_way_round() {
    check(
        SIMPLE,
        &[("too high", "too LOW"), ("too low", "too high")],
        "hints",
        "No whole number fits both",
    );
}

#[test]
fn secrets_from_0_to_49() {
    check(SIMPLE, &[("(-50, 50)", "(0, 49)")], "range", "Every number from -50 to 50");
}

#[test]
fn the_game_goes_on_after_a_win() {
    check(SIMPLE, &[("return user_guess == correct_num", "")], "quit", "end once");
}

#[test]
fn hash_at_every_crossing() {
    let edit = (
        "if offset == row:",
        "if offset == row == width - 1 - row: print('#', end='')\n        elif offset == row:",
    );
    check(TWISTY, &[edit], "odd-width", "Row 4, column 11");
}

#[test]
fn even_widths_on_one_line() {
    check(
        TWISTY,
        &[("    print()", "    if width % 2: print()")],
        "even-width",
        "rows is 1, and should be 4",
    );
}

#[test]
fn length_80_refused() {
    check(TWISTY, &[("80,", "79,")], "edges", "It should draw");
}

#[test]
fn length_81_accepted() {
    check(TWISTY, &[("80,", "81,")], "too-long", "took «81» for the length");
}

#[test]
fn a_crash_on_bazooka() {
    check(
        TWISTY,
        &[("except ValueError", "except KeyError")],
        "bad-integer",
        "crashed: ValueError",
    );
}

#[test]
fn endless_output_on_bazooka() {
    let edit = ("print(\"  Error: please", "while True: print(\"  Error: please");
    check(TWISTY, &[edit], "bad-integer", "printed without end");
}

#[test]
fn the_answer_after_a_rejection_is_swallowed() {
    for swallow in ["input()", "input('Input your desired width: ')"] {
        let edit = format!("print(complaint)\n        if name == 'width': {swallow}");
        check(TWISTY, &[("print(complaint)", &edit)], "too-wide", "thrown away");
    }
}

#[test]
fn squares_numbered_from_0() {
    check(SQUARES, &[(")) + 1", "))")], "draws", "Row 1, column 1");
}

#[test]
fn size_10_accepted() {
    check(SQUARES, &[("size <= 9", "size <= 10")], "out-of-range", "drew a picture for «10»");
}

#[test]
fn a_negative_size_asked_again() {
    check(SQUARES, &[("return 2;", "")], "negative", "print ERROR and end");
}

#[test]
fn no_blank_line_under_a_heading() {
    check(TYPING, &[("    print()\n", "")], "heading", "no blank line");
}

#[test]
fn the_first_attempt_not_counted() {
    check(
        TYPING,
        &[("attempts = correct = 0", "attempts, correct = -1, 0")],
        "attempts",
        "does not say 16",
    );
}

#[test]
fn case_ignored() {
    check(TYPING, &[("attempt == \"Fred\"", "attempt.lower() == \"fred\"")], "case", "«fRED»");
}

#[test]
fn misses_count_as_repeats() {
    check(TYPING, &[("while correct", "while attempts")], "repeats", "with misses");
}

#[test]
fn one_repeat_too_many() {
    check(TYPING, &[("correct < 3", "correct <= 3")], "repeats", "say 3 times");
}

#[test]
fn every_attempt_praised() {
    check(TYPING, &[("Try again", "Correct!")], "replies", "is not the word");
}

#[test]
fn exactly_three_counted() {
    check(YAHTZEE, &[("most >= 3", "most == 3")], "three-of-a-kind", "exactly three");
}

#[test]
fn exactly_four_counted() {
    check(YAHTZEE, &[("most >= 4", "most == 4")], "four-of-a-kind", "exactly four");
}

#[test]
fn small_straight_missed_in_1_2_3_3_4() {
    let edit = (
        "            if (run > longest) longest = run;\n",
        "            if (run > longest) longest = run;\n            if (counts[face] > 1) run = 1;\n",
    );
    check(YAHTZEE, &[edit], "small-straight", "1-2-3-3-4");
}

#[test]
fn small_straight_missed_in_1_2_3_4_6() {
    let edit = ("longest >= 4", "longest >= 4 && longest == faces");
    check(YAHTZEE, &[edit], "small-straight", "1-2-3-4-6");
}

#[test]
fn fractions_for_percentages() {
    check(YAHTZEE, &[("10000.0", "1e6")], "three-of-a-kind", "a fraction");
}

#[test]
fn integer_division() {
    let edit = ("totals[i] / 10000.0", "(double)(totals[i] / 10000)");
    check(YAHTZEE, &[edit], "three-of-a-kind", "one integer by another");
}

#[test]
fn the_handouts_figures_as_fixed_text() {
    let edit =
        ("totals[i] / 10000.0", "(double[]){21.3345, 2.0084, 0.0758, 3.9542, 15.4229, 3.0795}[i]");
    check(YAHTZEE, &[edit], "random", "fixed text");
}

#[test]
fn a_program_for_another_assignment_passes_nothing() {
    if lacks_tool_for(GUESS) {
        return;
    }
    let desk = Desk::new();
    desk.write("nothing.py", "");
    let others = [GUESS, TWISTY, TYPING];
    others.iter().for_each(|name| desk.write(name, solution(name)));
    for lab in ["guess", "guess-simple", "yahtzee", "typing", "twisty", "squares"] {
        for name in others.iter().chain(&["nothing.py"]).filter(|name| name[..5] != lab[..5]) {
            let submission = desk.judge(&[lab, name, "--strict"]);
            assert!(
                submission["passed"] == false && checks(&submission, "pass").is_empty(),
                "{lab}: {submission:#}"
            );
        }
    }
}
