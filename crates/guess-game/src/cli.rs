//! The command line. Internal: it may change in any release.

use std::process::ExitCode;

use lab_cli::{number_in, usage_error};

use crate::{Console, Generator, Secrets, play_classic, play_simple};

const EXAMPLES: &str = "\
Examples:
  {command}
  {command} --style simple
  {command} --min -5 --max 5 --seed 7
  {command} --secret 33 --secret 4 --echo < answers.txt";

/// Guess the computer's number
#[derive(Debug, clap::Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Args {
    /// Which handout's game to play
    #[arg(long, value_enum, default_value_t = Style::Classic)]
    style: Style,
    /// The lowest possible secret [default: 1, or -50 in the simple game]
    #[arg(long, value_name = "A", value_parser = number_in(i64::MIN..=i64::MAX))]
    min: Option<i64>,
    /// The highest possible secret [default: 100, or 50 in the simple game]
    #[arg(long, value_name = "B", value_parser = number_in(i64::MIN..=i64::MAX))]
    max: Option<i64>,
    /// Draw the same secrets on every run
    #[arg(long, value_name = "N", conflicts_with = "secret", value_parser = number_in(0..=u64::MAX))]
    seed: Option<u64>,
    /// Fix a game's secret; repeat it for later games
    #[arg(long, value_name = "N", value_parser = number_in(i64::MIN..=i64::MAX))]
    secret: Vec<i64>,
    /// Write each answer after its prompt, so that a piped run reads like the screen
    #[arg(long)]
    echo: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
enum Style {
    /// Counts the tries and offers another game
    Classic,
    /// Plays one game
    Simple,
}

/// Plays the game that `args` describes.
pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    if args.style == Style::Simple && args.secret.len() > 1 {
        return Err(usage_error("--style simple plays one game, so it takes one --secret"));
    }
    let (min, max) = match args.style {
        Style::Classic => (1, 100),
        Style::Simple => (-50, 50),
    };
    let range = args.min.unwrap_or(min)..=args.max.unwrap_or(max);
    let generator = match args.seed {
        Some(seed) => Generator::from_seed(seed),
        None => Generator::new(),
    };
    let secrets = Secrets::new(range, generator).map_err(usage_error)?;
    let mut secrets = secrets.starting_with(args.secret).map_err(usage_error)?;

    let mut console = Console::stdio().echo(args.echo);
    match args.style {
        Style::Classic => play_classic(&mut console, &mut secrets)?,
        Style::Simple => play_simple(&mut console, secrets.draw())?,
    }
    Ok(ExitCode::SUCCESS)
}
