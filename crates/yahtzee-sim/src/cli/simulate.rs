use std::process::ExitCode;

use dice_core::{Category, Generator};
use lab_cli::number_in;

use super::{RuleArgs, roll_count};
use crate::Simulation;

#[derive(Debug, clap::Args)]
pub(super) struct SimulateArgs {
    /// How often to roll the five dice: 1000000, 1,000,000 or 1e6, up to 1e15
    #[arg(long, value_name = "N", default_value = "1,000,000", value_parser = roll_count::parse)]
    rolls: u64,
    /// Make the same rolls on every run
    #[arg(long, value_name = "N", value_parser = number_in(0..=u64::MAX))]
    seed: Option<u64>,
    /// How many threads roll; the result is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = number_in(1..=1024_usize))]
    threads: Option<usize>,
    #[command(flatten)]
    rule: RuleArgs,
}

pub(super) fn run(args: &SimulateArgs) -> anyhow::Result<ExitCode> {
    let seed = args
        .seed
        .unwrap_or_else(|| Generator::from_entropy().next_u64());
    let tally = Simulation::new(args.rolls, seed)
        .threads(args.threads.unwrap_or(0))
        .run()?;
    let lines = Category::ALL.map(|category| {
        let percent = tally.percent(|roll| category.matches(roll, args.rule.rule()));
        format!("{category}: {percent:.4}%\n")
    });
    lab_cli::print(lines.concat())?;
    Ok(ExitCode::SUCCESS)
}
