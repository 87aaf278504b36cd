//! Every program under `tests/solutions` is correct. Each says at its top how it is unusual.

use crate::support::{Desk, check_fails, check_passes, lacks_tool_for, solution_path};

fn judge(name: &str, options: &[&str]) -> Option<serde_json::Value> {
    let (lab, path) = (name.split('/').next().unwrap(), solution_path(name));
    (!lacks_tool_for(name))
        .then(|| Desk::new().judge(&[&[lab, path.to_str().unwrap()], options].concat()))
}

fn check_lab(lab: &str) {
    for entry in std::fs::read_dir(solution_path(lab)).unwrap() {
        let name = format!("{lab}/{}", entry.unwrap().file_name().display());
        let follows_the_handout = name.contains("handout") || name.contains("Lab4d");
        judge(&name, if follows_the_handout { &["--strict"] } else { &[] }).inspect(check_passes);
    }
}

#[test]
fn guess() {
    check_lab("guess");
}

#[test]
fn guess_simple() {
    check_lab("guess-simple");
}

#[test]
fn yahtzee() {
    check_lab("yahtzee");
}

#[test]
fn typing() {
    check_lab("typing");
}

#[test]
fn twisty() {
    check_lab("twisty");
}

#[test]
fn squares() {
    check_lab("squares");
}

#[test]
fn by_quiet_time() {
    judge("twisty/handout.py", &["--connection", "quiet"]).inspect(check_passes);
}

#[test]
fn over_pipes_though_c_never_flushes() {
    judge("typing/no_quotes.c", &["--connection", "pipes"]).inspect(check_passes);
}

#[test]
fn other_wording_is_a_note_unless_strict() {
    let Some(lenient) = judge("typing/no_quotes.c", &[]) else { return };
    assert!(lenient["notes"].to_string().contains("Try again"));
    check_fails(&judge("typing/no_quotes.c", &["--strict"]).unwrap(), "wording", "Try again");
}
