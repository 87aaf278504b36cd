//! The `classify` command.

use std::process::ExitCode;

use dice_core::{Category, Roll};

use super::rule::RuleArgs;

const EXAMPLES: &str = "\
Examples:
  {command} 6-2-3-2-2
  {command} 62322
  {command} 4 4 4 4 4 --five-is-full-house";

/// List the categories that one roll is in
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct ClassifyArgs {
    /// Five dice: 6-2-3-2-2, 6,2,3,2,2, 62322 or 6 2 3 2 2
    #[arg(required = true)]
    roll: Vec<String>,
    #[command(flatten)]
    rule: RuleArgs,
}

/// Prints each category that the roll is in.
pub(super) fn run(args: &ClassifyArgs) -> anyhow::Result<ExitCode> {
    let text = args.roll.join(" ");
    let roll: Roll = text
        .parse()
        .map_err(|error| lab_cli::usage_error(format!("invalid roll {text:?}: {error}")))?;
    let mut lines = String::new();
    for category in Category::ALL {
        if category.matches(roll, args.rule.rule()) {
            lines += &format!("{category}\n");
        }
    }
    lab_cli::print(if lines.is_empty() { "No category\n" } else { &lines })?;
    Ok(ExitCode::SUCCESS)
}
