//! The command line. Internal: it may change in any release.

mod classify;
mod compare;
mod convergence;
mod estimate;
mod format;
mod method;
mod odds;
mod output_file;
mod plot;
mod progress;
mod roll_count;
mod simulate;

use std::process::ExitCode;

use dice_core::FullHouseRule;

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

#[derive(Debug, clap::Args)]
struct RuleArgs {
    /// Count five of a kind as a full house, as the handout's sample figures seem to
    #[arg(long)]
    five_is_full_house: bool,
}

/// Does what `args` asks for.
pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    match args.command {
        None => simulate::run(&args.simulate),
        Some(Command::Classify(args)) => classify::run(&args),
        Some(Command::Odds(args)) => odds::run(&args),
    }
}

impl RuleArgs {
    fn rule(&self) -> FullHouseRule {
        if self.five_is_full_house {
            FullHouseRule::FiveOfAKindToo
        } else {
            FullHouseRule::TwoFaces
        }
    }
}
