//! Both games, played over a scripted console.

use guess_game::{
    Console, Generator, PromptError, Secrets, SecretsError, play_classic, play_simple,
};
use insta::assert_snapshot;

fn secrets(min: i64, max: i64) -> Result<Secrets, SecretsError> {
    Secrets::new(min..=max, Generator::from_seed(0))
}

fn classic(fixed: &[i64], answers: &str) -> (String, Result<(), PromptError>) {
    let mut secrets = secrets(1, 100).unwrap().starting_with(fixed.to_vec()).unwrap();
    let mut console = Console::scripted(answers);
    let result = play_classic(&mut console, &mut secrets);
    (console.transcript(), result)
}

fn simple(secret: i64, answers: &str) -> String {
    let mut console = Console::scripted(answers);
    play_simple(&mut console, secret).unwrap();
    console.transcript()
}

#[test]
fn only_single_letters_answer_play_again() {
    let (transcript, result) = classic(&[5, 6], "5\nyes\n\nY\n6\nno\nN\n");
    assert!(result.is_ok());
    assert_snapshot!(transcript);
}

#[test]
fn a_bad_answer_is_not_a_try_but_a_number_out_of_range_is() {
    let (transcript, _) = classic(&[7], "\n5 0\n50.0\n500\n-3\n+007\n");
    assert_eq!(transcript.matches("Error: Please enter a whole number.").count(), 3);
    assert!(transcript.contains("You guessed it in 3 tries!"));
}

#[test]
fn the_input_may_end_between_games_but_not_during_one() {
    assert!(classic(&[7], "7\n").1.is_ok());
    assert!(matches!(classic(&[7], "8\n").1, Err(PromptError::EndOfInput)));
}

#[test]
fn a_number_too_big_for_i64_is_never_the_secret() {
    let huge = "9".repeat(50);
    let answers = format!("9223372036854775808\n{huge}\n-{huge}\nten\n9223372036854775807\n");
    assert_snapshot!(simple(i64::MAX, &answers));
}

#[test]
fn secrets_cover_the_range_and_stay_inside_it() {
    let mut secrets = secrets(1, 100).unwrap();
    let drawn: std::collections::BTreeSet<i64> = (0..5000).map(|_| secrets.draw()).collect();
    assert!(drawn.into_iter().eq(1..=100));
}

#[test]
fn impossible_secrets_are_refused() {
    let empty = secrets(5, 4).unwrap_err();
    assert_eq!(empty.to_string(), "the minimum, 5, must not be above the maximum, 4");
    let outside = secrets(1, 100).unwrap().starting_with([1, 101]).unwrap_err();
    assert_eq!(outside.to_string(), "the secret 101 must be from 1 to 100");
    // `main` prints an error with `Debug`, so that must give the sentence too.
    assert_eq!(format!("{empty:?}"), empty.to_string());
}

/// The root package tests the same command line in depth.
#[cfg(feature = "cli")]
#[test]
fn the_binary_runs_alone() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_guess-game"));
    insta_cmd::assert_cmd_snapshot!(
        command.args(["--style", "simple", "--seed", "7", "--echo"]).pass_stdin("0\n-33\n")
    );
}
