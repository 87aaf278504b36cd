//! The lab's own binary. The root package tests the same command line in depth.

use std::process::Command;

#[test]
fn runs_alone() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_typing-tutor"));
    insta_cmd::assert_cmd_snapshot!(
        command.args(["--word", "Fred", "--echo"]).pass_stdin("\nFred\n")
    );
}
