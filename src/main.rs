//! `labs`: names the subcommands and hands over.

use std::process::ExitCode;

use clap::Parser;

const EXAMPLES: &str = "\
Examples:
  labs guess
  labs yahtzee --rolls 1e9
  labs patterns twisty --length 39 --width 7
  labs check twisty Twisty.java
  labs typing --help";

/// Five classic first-term programming labs
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
enum Labs {
    Guess(guess_game::cli::Args),
    Yahtzee(yahtzee_sim::cli::Args),
    Typing(typing_tutor::cli::Args),
    Patterns(patterns::cli::Args),
    #[cfg(feature = "trace")]
    Trace(loop_trace::cli::Args),
    Check(lab_check::cli::Args),
}

fn main() -> ExitCode {
    lab_cli::main(|labs| match labs {
        Labs::Guess(args) => guess_game::cli::run(args),
        Labs::Yahtzee(args) => yahtzee_sim::cli::run(args),
        Labs::Typing(args) => typing_tutor::cli::run(args),
        Labs::Patterns(args) => patterns::cli::run(args),
        #[cfg(feature = "trace")]
        Labs::Trace(args) => loop_trace::cli::run(args),
        Labs::Check(args) => lab_check::cli::run(args),
    })
}
