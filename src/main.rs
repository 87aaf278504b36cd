//! The `labs` binary. It lists the subcommands, and passes each to the crate that runs it.

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use clap_complete::Shell;

const EXAMPLES: &str = "\
For students:     list, new, check, guess, yahtzee, typing, patterns, trace
For instructors:  grade, handout

Examples:
  labs list
  labs new yahtzee
  labs guess
  labs yahtzee --compare
  labs patterns twisty --length 39 --width 7
  labs check twisty Twisty.java
  labs grade twisty submissions.zip --out results
  labs handout show twisty
  labs typing --help";

const COMPLETIONS_EXAMPLES: &str = "\
For bash, first make the folder: mkdir -p ~/.local/share/bash-completion/completions

Examples:
  labs completions bash > ~/.local/share/bash-completion/completions/labs
  labs completions powershell | Out-String | Invoke-Expression";

/// Five classic first-term programming labs, and tools for checking your own solutions
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
struct Labs {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    List(lab_check::cli::list::Args),
    New(lab_check::cli::new::Args),
    Check(lab_check::cli::Args),
    Guess(guess_game::cli::Args),
    Yahtzee(yahtzee_sim::cli::Args),
    Typing(typing_tutor::cli::Args),
    Patterns(patterns::cli::Args),
    #[cfg(feature = "trace")]
    Trace(loop_trace::cli::Args),
    #[cfg(feature = "grade")]
    Grade(lab_grade::cli::Args),
    Handout(lab_check::cli::handout::Args),
    /// Print a script that makes Tab complete these commands
    #[command(after_help = COMPLETIONS_EXAMPLES)]
    Completions {
        /// The shell that is to run it
        shell: Shell,
    },
}

fn main() -> ExitCode {
    lab_check::cli::main(run)
}

/// Runs the subcommand that was given, or prints the help if there was none.
fn run(labs: Labs) -> anyhow::Result<ExitCode> {
    match labs.command {
        Some(Command::List(args)) => lab_check::cli::list::run(args),
        Some(Command::New(args)) => lab_check::cli::new::run(args),
        Some(Command::Check(args)) => lab_check::cli::run(args),
        Some(Command::Guess(args)) => guess_game::cli::run(args),
        Some(Command::Yahtzee(args)) => yahtzee_sim::cli::run(args),
        Some(Command::Typing(args)) => typing_tutor::cli::run(args),
        Some(Command::Patterns(args)) => patterns::cli::run(args),
        #[cfg(feature = "trace")]
        Some(Command::Trace(args)) => loop_trace::cli::run(args),
        #[cfg(feature = "grade")]
        Some(Command::Grade(args)) => lab_grade::cli::run(args),
        Some(Command::Handout(args)) => lab_check::cli::handout::run(args),
        Some(Command::Completions { shell }) => print_completions(shell),
        None => {
            lab_cli::print(lab_cli::command::<Labs>().render_help())?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

/// Prints the script that makes Tab complete commands in `shell`.
fn print_completions(shell: Shell) -> anyhow::Result<ExitCode> {
    // Into memory first: `generate` panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut lab_cli::command::<Labs>(), "labs", &mut script);
    lab_cli::print(String::from_utf8(script)?)?;
    Ok(ExitCode::SUCCESS)
}
