//! `labs handout`: showing, recording and verifying lab files.

mod keyboard;
mod record;
mod verify;

use std::path::PathBuf;
use std::process::ExitCode;

use lab_cli::usage_error;

use super::lab_name::{LabName, LabNameParser};

const EXAMPLES: &str = "\
Examples:
  {command} record meter.py > meter.md
  {command} verify meter.md
  {command} show meter.md > handout.md
  {command} show guess --source > my-guess.md";

const SHOW_EXAMPLES: &str = "\
Examples:
  {command} twisty
  {command} meter.md > handout.md
  {command} guess --source > my-guess.md";

const VERIFY_EXAMPLES: &str = "\
Examples:
  {command} meter.md";

/// Write, test and hand out a lab of your own
#[derive(Debug, clap::Parser)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Print the students' copy of a lab, without settings, marks or hidden runs
    #[command(after_help = SHOW_EXAMPLES)]
    Show {
        /// A lab file, or the name of a built-in lab
        #[arg(value_parser = LabNameParser)]
        lab: LabName,
        /// Print the lab file itself, to start from
        #[arg(long)]
        source: bool,
    },
    Record(record::RecordArgs),
    /// Test that a lab passes its reference, fails its wrong solutions, and requires every answer
    #[command(after_help = VERIFY_EXAMPLES)]
    Verify {
        /// The lab file
        file: PathBuf,
    },
}

/// Does what `args` asks.
pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    match args.command {
        Command::Show { lab, source } => {
            let lab = lab.load().map_err(usage_error)?.definition();
            let text = if source { &lab.handout.text } else { &lab.task() };
            lab_cli::print(lab_text::escape_page(text))?;
            Ok(ExitCode::SUCCESS)
        }
        Command::Record(args) => record::run(&args),
        Command::Verify { file } => verify::run(&file),
    }
}
