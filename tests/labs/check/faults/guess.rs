use super::GUESS;
use crate::check::solutions::check_fault;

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
