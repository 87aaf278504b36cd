//! Each fault is a small edit to a correct solution, and must fail one check and no other.
//!
//! Playing a real program is slow, so most faults are shown on imitations, in the judges' own tests.

mod guess;
mod squares;
mod twisty;
mod typing;
mod yahtzee;

use crate::support::{Desk, check_fails, checks, judge_edited, lacks_tool_for, solution};

const GUESS: &str = "guess/handout.py";
const TWISTY: &str = "twisty/handout.py";
const TYPING: &str = "typing/handout.py";

#[test]
fn skipping_a_check_does_not_hide_a_broken_program() {
    judge_edited(TYPING, &[("attempts += 1", "1 / 0")], &["--skip", "replies"])
        .inspect(|submission| check_fails(submission, "case", "ZeroDivisionError"));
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
