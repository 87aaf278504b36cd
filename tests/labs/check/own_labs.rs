use crate::support::{finish, labs};

/// Checks `labs` against itself.
fn check(lab: &str, command: &str) {
    let mut checker = labs(&format!("check {lab} --strict --"));
    let run = finish(checker.arg(env!("CARGO_BIN_EXE_labs")).args(command.split(' ')));
    assert!(run.status == Some(0) && run.stdout.contains(" 0 failed, 0 skipped"), "{}", run.stdout);
}

#[test]
fn our_guessing_games_pass() {
    check("guess", "guess");
    check("guess-simple", "guess --style simple");
}

#[test]
fn our_simulation_passes_by_either_rule() {
    check("yahtzee", "yahtzee");
    check("yahtzee", "yahtzee --five-is-full-house");
}

#[test]
fn our_tutor_passes_with_any_word() {
    check("typing", "typing");
    check("typing", "typing --word l'été --times 1");
}

#[test]
fn our_patterns_pass() {
    check("twisty", "patterns twisty");
    check("squares", "patterns squares");
}
