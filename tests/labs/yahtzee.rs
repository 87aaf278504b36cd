use insta::assert_snapshot;

use crate::support::{check_refused, run, transcript};

#[test]
fn six_lines() {
    assert_snapshot!(transcript("yahtzee --seed 7", ""));
}

#[test]
fn five_of_a_kind_can_be_a_full_house() {
    // 38,666 full houses and 769 fives of a kind.
    let run = run(
        "yahtzee --seed 7 --rolls 1e6 --threads 3 --five-is-full-house",
        "",
    );
    assert!(run.stdout.contains("Full house: 3.9435%\n"));
}

#[test]
fn runs_without_a_seed_differ() {
    assert_ne!(run("yahtzee", ""), run("yahtzee", ""));
}

#[test]
fn classify() {
    let runs = [
        "5-5-5-1-5",
        "1 2 3 5 6",
        "44444",
        "4,4,4,4,4 --five-is-full-house",
    ]
    .map(|roll| transcript(&format!("yahtzee classify {roll}"), ""));
    assert_snapshot!(runs.join("\n\n"));
}

#[test]
fn bad_options_are_refused() {
    check_refused("yahtzee --rolls 0", "from 1 to 1e15");
    check_refused("yahtzee --threads 1025", "from 1 to 1024");
    check_refused("yahtzee --rolls 5 classify 12345", "classify");
    check_refused("yahtzee classify 1234", "this has 4");
    check_refused("yahtzee classify 1 2 3 4 7", "\"7\" is not a face");
}
