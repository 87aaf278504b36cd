//! The command line. Internal: it may change in any release.

use std::process::ExitCode;
use std::time::Instant;

use lab_cli::{number_in, usage_error};

use crate::{Console, Lesson, run_lesson};

const EXAMPLES: &str = "\
Examples:
  {command}
  {command} --word \"quick brown fox\" --times 3
  {command} --word Fred --times 3 --echo < answers.txt";

/// Practise typing a word against the clock
#[derive(Debug, clap::Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Args {
    /// The word or phrase to practise
    #[arg(long, value_name = "W", default_value = "rhythm")]
    word: String,
    /// How often it must be typed correctly
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = number_in(1..=u64::MAX))]
    times: u64,
    /// Write each answer after its prompt, so that a piped run reads like the screen
    #[arg(long)]
    echo: bool,
}

/// Runs the lesson that `args` describes.
pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let lesson = Lesson::new(&args.word, args.times).map_err(usage_error)?;
    run_lesson(&mut Console::stdio().echo(args.echo), &lesson, Instant::now)?;
    Ok(ExitCode::SUCCESS)
}
