//! The command line. Internal: it may change in any release.

use std::process::ExitCode;

use lab_cli::{number_in, usage_error};

use crate::dialogue::{ask_length, ask_width};
use crate::{Console, Squares, Twisty, run_squares, run_twisty};

const EXAMPLES: &str = "\
Examples:
  {command} twisty
  {command} squares --size 5";

const TWISTY_EXAMPLES: &str = "\
Examples:
  {command}
  {command} --length 39 --width 7
  {command} --echo < answers.txt";

const SQUARES_EXAMPLES: &str = "\
Examples:
  {command}
  {command} --size 5";

/// Draw a nested-loop pattern
#[derive(Debug, clap::Parser)]
#[command(version, after_help = EXAMPLES, arg_required_else_help = true)]
pub struct Args {
    #[command(subcommand)]
    pattern: Pattern,
}

#[derive(Debug, clap::Subcommand)]
enum Pattern {
    /// Two strands twisted round each other
    #[command(after_help = TWISTY_EXAMPLES)]
    Twisty(TwistyArgs),
    /// Concentric squares of digits
    #[command(after_help = SQUARES_EXAMPLES)]
    Squares(SquaresArgs),
}

#[derive(Debug, clap::Args)]
struct TwistyArgs {
    /// Characters across, from 1 to 80; asked for if missing
    #[arg(long, value_name = "L", value_parser = number_in(1..=Twisty::MAX_LENGTH))]
    length: Option<usize>,
    /// Rows, from 1 to the length; asked for if missing
    #[arg(long, value_name = "W", value_parser = number_in(1..=Twisty::MAX_LENGTH))]
    width: Option<usize>,
    /// Write each answer after its prompt, so that a piped run reads like the screen
    #[arg(long)]
    echo: bool,
}

#[derive(Debug, clap::Args)]
struct SquaresArgs {
    /// The outermost digit, from 1 to 9; asked for if missing
    #[arg(long, value_name = "N", value_parser = number_in(1..=Squares::MAX_SIZE))]
    size: Option<usize>,
    /// Write each answer after its prompt, so that a piped run reads like the screen
    #[arg(long, conflicts_with = "size")]
    echo: bool,
}

/// Draws the pattern that `args` describes.
pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    match args.pattern {
        Pattern::Twisty(args) => draw_twisty(&args),
        Pattern::Squares(args) => draw_squares(&args),
    }
}

/// Asks for whichever sizes `args` leaves out, and draws the twisty.
fn draw_twisty(args: &TwistyArgs) -> anyhow::Result<ExitCode> {
    let mut console = Console::stdio().echo(args.echo);
    let twisty = match (args.length, args.width) {
        (None, None) => {
            run_twisty(&mut console)?;
            return Ok(ExitCode::SUCCESS);
        }
        (None, Some(width)) => ask_length(&mut console, width)?,
        (Some(length), None) => ask_width(&mut console, length)?,
        (Some(_), Some(_)) if args.echo => {
            return Err(usage_error(
                "--echo does not apply: with --length and --width, nothing is asked",
            ));
        }
        (Some(length), Some(width)) => Twisty::new(length, width).map_err(usage_error)?,
    };
    console.say(twisty)?;
    Ok(ExitCode::SUCCESS)
}

/// Asks for the size if `args` leaves it out, and draws the squares.
fn draw_squares(args: &SquaresArgs) -> anyhow::Result<ExitCode> {
    let mut console = Console::stdio().echo(args.echo);
    if let Some(size) = args.size {
        console.say(Squares::new(size)?)?;
    } else if !run_squares(&mut console)? {
        return Ok(ExitCode::FAILURE);
    }
    Ok(ExitCode::SUCCESS)
}
