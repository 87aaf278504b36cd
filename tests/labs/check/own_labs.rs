//! Our own labs are correct solutions too.

use crate::support::{LABS, finish, labs};

#[test]
fn labs_passes_its_own_checks() {
    for (lab, command) in [
        ("guess", "guess"),
        ("guess-simple", "guess --style simple"),
        ("yahtzee", "yahtzee"),
        ("yahtzee", "yahtzee --five-is-full-house"),
        ("typing", "typing"),
        ("typing", "typing --word l'été --times 1"),
        ("twisty", "patterns twisty"),
        ("squares", "patterns squares"),
    ] {
        let mut checker = labs(&format!("check {lab} --strict --"));
        finish(checker.arg(LABS).args(command.split(' '))).expect(0, &[" 0 failed, 0 skipped"]);
    }
}
