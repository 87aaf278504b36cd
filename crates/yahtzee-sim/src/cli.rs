//! The command line. Internal: it may change in any release.
//!
//! `simulate`, `classify` and `odds` are the three commands. The other modules serve them.

mod classify;
mod compare;
mod convergence;
mod estimate;
mod format;
mod method;
mod odds;
mod plot;
mod progress;
mod roll_count;
mod rule;
mod simulate;

use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  {command}
  {command} --rolls 1e9 --seed 7
  {command} --rolls 1e11 --method sliced
  {command} --compare --plot convergence.svg
  {command} classify 6-2-3-2-2
  {command} odds --throws 3";

/// Simulate the odds of Yahtzee's categories
#[derive(Debug, clap::Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    simulate: simulate::SimulateArgs,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    Classify(classify::ClassifyArgs),
    Odds(odds::OddsArgs),
}

/// Does what `args` asks for.
pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    match args.command {
        None => simulate::run(&args.simulate),
        Some(Command::Classify(args)) => classify::run(&args),
        Some(Command::Odds(args)) => odds::run(&args),
    }
}
