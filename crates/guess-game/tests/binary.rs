//! The lab's own binary. The root package tests the same command line in depth.

use std::process::Command;

#[test]
fn runs_alone() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_guess-game"));
    insta_cmd::assert_cmd_snapshot!(
        command.args(["--style", "simple", "--seed", "7", "--echo"]).pass_stdin("0\n-33\n")
    );
}
