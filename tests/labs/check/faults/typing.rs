use crate::support::check_fault;

const TYPING: &str = "typing/handout.py";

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
