use crate::support::check_fault;

const TYPING: &str = "typing/handout.py";

#[test]
fn no_blank_line_under_a_heading() {
    check_fault(TYPING, &[("    print()\n", "")], "heading", "no blank line");
}

#[test]
fn the_first_attempt_not_counted() {
    check_fault(
        TYPING,
        &[("attempts = correct = 0", "attempts, correct = -1, 0")],
        "attempts",
        "does not say 16",
    );
}

#[test]
fn case_ignored() {
    check_fault(
        TYPING,
        &[("attempt == \"Fred\"", "attempt.lower() == \"fred\"")],
        "case",
        "«fRED»",
    );
}

#[test]
fn misses_count_as_repeats() {
    check_fault(TYPING, &[("while correct", "while attempts")], "repeats", "with misses");
}

#[test]
fn one_repeat_too_many() {
    check_fault(TYPING, &[("correct < 3", "correct <= 3")], "repeats", "say 3 times");
}

#[test]
fn every_attempt_praised() {
    check_fault(TYPING, &[("Try again", "Correct!")], "replies", "is not the word");
}
