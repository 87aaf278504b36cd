//! `labs list`: the built-in labs, in the order to do them.

use std::fmt::Write;
use std::process::ExitCode;

use crate::built_in::BUILT_IN;

const EXAMPLES: &str = "\
Examples:
  {command}";

/// List the labs, in the order to do them
#[derive(Debug, clap::Parser)]
#[command(after_help = EXAMPLES)]
pub struct Args {}

/// Prints a line for each lab, and then how to start.
pub fn run(_: Args) -> anyhow::Result<ExitCode> {
    let mut text = String::new();
    for (number, lab) in (1..).zip(BUILT_IN) {
        writeln!(text, "{number}  {:12}  {}", lab.judge.name, lab.summary)?;
    }
    writeln!(text, "\nTo start the first, type `labs new {}`.", BUILT_IN[0].judge.name)?;
    lab_cli::print(text)?;
    Ok(ExitCode::SUCCESS)
}
