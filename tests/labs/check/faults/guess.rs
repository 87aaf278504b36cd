use crate::support::check_fault;

const GUESS: &str = "guess/handout.py";
const SIMPLE: &str = "guess-simple/handout.py";

#[test]
fn count_not_reset_for_the_second_game() {
    let edits = [("    tries = 0\n", ""), ("again = \"y\"", "again, tries = \"y\", 0")];
    check_fault(GUESS, &edits, "tries", "the count should start afresh");
}

#[test]
fn junk_replays_the_previous_guess() {
    check_fault(GUESS, &[("continue", "if guess is None: continue")], "bad-guess", "it got a hint");
}

#[test]
fn second_game_skipped() {
    let edits = [
        ("    guess = None\n", ""),
        ("again = \"y\"", "again, won = \"y\", False"),
        ("while guess != secret", "while not won"),
        ("tries += 1", "tries += 1; won = guess == secret"),
    ];
    check_fault(GUESS, &edits, "replay", "a whole new game");
}

#[test]
fn no_second_game_is_offered() {
    let edit = ("tries);\n", "tries);\nbreak;\n");
    check_fault("guess/clock.c", &[edit], "replay", "ask whether to play again");
}

#[test]
fn no_third_game() {
    let edits = [
        ("again = \"y\"", "again, games = \"y\", 0"),
        ("while again in", "while (games := games + 1) < 3 and again in"),
    ];
    let clock = ("import random", "import random, time; random.seed(int(time.time()))");
    check_fault(GUESS, &[edits[0], edits[1], clock], "replay", "start a new game");
}

#[test]
fn no_third_game_after_a_second_that_the_first_guess_wins() {
    let edits = [
        ("again = \"y\"", "again, games = \"y\", 0"),
        ("while again in", "while (games := games + 1) < 3 and again in"),
        ("tries += 1", "tries += 1; secret = guess if games == 2 else secret"),
    ];
    check_fault(GUESS, &edits, "replay", "start a new game");
}

#[test]
fn capital_y_quits() {
    check_fault(GUESS, &[("again in (\"y\", \"Y\")", "again == \"y\"")], "replay", "«Y»");
}

#[test]
fn no_way_to_quit() {
    check_fault(GUESS, &[("again in (\"y\", \"Y\")", "True")], "quit", "It should end");
}

#[test]
fn any_other_answer_quits() {
    check_fault(
        GUESS,
        &[("again not in (\"y\", \"Y\", \"n\", \"N\")", "False")],
        "bad-answer",
        "«maybe»",
    );
}

#[test]
fn no_introduction() {
    let edits = ["print(\"This", "print(\"The computer", "print(\"The user", "print(\"I'm"]
        .map(|line| (line, "(\""));
    check_fault(GUESS, &edits, "intro", "first thing printed");
}

#[test]
fn an_empty_line_in_place_of_too_high() {
    check_fault(SIMPLE, &[("\"Your guess is too high!\"", "")], "hints", "is empty");
}

#[test]
fn an_empty_line_in_place_of_too_high_in_the_classic_game() {
    check_fault(GUESS, &[("Your guess is too high. Try again.", "")], "hints", "is empty");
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
        // The game's number is left open: a second game that the first guess wins is played again.
        check_fault(GUESS, &[count[0], count[1], (from, to)], id, "left over from the one before");
    }
}

#[test]
fn hints_the_wrong_way_round() {
    check_fault(
        SIMPLE,
        &[("too high", "too LOW"), ("too low", "too high")],
        "hints",
        "right way round",
    );
}

#[test]
fn secrets_from_0_to_49() {
    check_fault(SIMPLE, &[("(-50, 50)", "(0, 49)")], "range", "Every number from -50 to 50");
}

#[test]
fn the_game_goes_on_after_a_win() {
    check_fault(SIMPLE, &[("return user_guess == correct_num", "")], "quit", "end once");
}

#[cfg(target_os = "linux")]
#[test]
fn secrets_from_0_to_99_by_the_clock() {
    check_fault(
        "guess/clock.c",
        &[("% 100 + 1, guess = 0", "% 100, guess = -1")],
        "range",
        "The secret was 0",
    );
}
