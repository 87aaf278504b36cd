//! The main command, which rolls the dice and reports how often each category came up.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use dice_core::Generator;
use indicatif::HumanCount;
use lab_cli::{OutputFile, number_in, usage_error};

use super::convergence::{self, FIRST_POINT};
use super::estimate::Estimates;
use super::format::{self, Format};
use super::method::{Method, Roller};
use super::progress::Progress;
use super::rule::RuleArgs;
use super::{compare, plot, roll_count};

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
    /// How to roll; sliced is faster, and makes other rolls from a seed [default: tally]
    #[arg(long, value_enum)]
    method: Option<Method>,
    #[command(flatten)]
    rule: RuleArgs,
    /// Show each result with its 95% interval, beside the exact odds
    #[arg(long)]
    compare: bool,
    /// How to write the results
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Also draw how the results settle as the rolls add up
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
}

/// Runs the simulation and prints its results, even if Ctrl-C cut it short.
pub(super) fn run(args: &SimulateArgs) -> anyhow::Result<ExitCode> {
    validate(args)?;
    // A seed that we pick has only 32 bits, so that it is easy to type again.
    let seed = args.seed.unwrap_or_else(|| Generator::new().next_u64() >> 32);
    let estimates = simulate(args, seed)?;

    let mut repeat_with = format!("--seed {seed} --rolls {}", estimates.rolls);
    if let Some(method) = args.method {
        repeat_with += &format!(" --method {}", method.name());
    }
    if args.rule.five_is_full_house {
        repeat_with += " --five-is-full-house";
    }
    lab_cli::print(render(args, &estimates, &repeat_with)?)?;
    if estimates.rolls < args.rolls {
        let rolls = HumanCount(estimates.rolls);
        lab_cli::tell(format!("Stopped after {rolls} rolls. Repeat them with {repeat_with}"));
        return Ok(ExitCode::from(lab_cli::INTERRUPTED_STATUS));
    }
    Ok(ExitCode::SUCCESS)
}

/// Refuses options that do not go together.
fn validate(args: &SimulateArgs) -> anyhow::Result<()> {
    if args.compare && args.format != Format::Text {
        return Err(usage_error(
            "--compare is for --format text; JSON and CSV always hold the exact odds",
        ));
    }
    let Some(path) = &args.plot else { return Ok(()) };
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
        return Err(usage_error(format!("--plot writes SVG, so {path:?} must end in .svg")));
    }
    if args.rolls <= FIRST_POINT {
        let problem = format!("--plot needs more than {FIRST_POINT} rolls, not {}", args.rolls);
        return Err(usage_error(problem));
    }
    Ok(())
}

/// Makes the rolls, and writes the plot if one was asked for.
fn simulate(args: &SimulateArgs, seed: u64) -> anyhow::Result<Estimates> {
    let roller = Roller {
        method: args.method.unwrap_or_default(),
        seed,
        rule: args.rule.rule(),
        threads: args.threads.unwrap_or(0),
    };
    // This comes first, so that Ctrl-C is caught while the threads are starting too.
    let mut progress = Progress::start(args.rolls)?;
    let pool = roller.start_threads(args.rolls)?;
    let Some(path) = &args.plot else {
        let counts = roller.roll(&pool, 0..args.rolls, |rolls| progress.advance(rolls));
        return Ok(Estimates::new(counts, roller));
    };

    let cannot_write = format!("could not write the plot {path:?}");
    // The file is tried first, so that a bad path does not waste a long run.
    let file = OutputFile::prepare(path).context(cannot_write.clone())?;
    let mut points = Vec::new();
    for counts in convergence::follow(roller, &pool, args.rolls, |rolls| progress.advance(rolls)) {
        points.push(Estimates::new(counts, roller));
    }
    let last = points[points.len() - 1];
    file.write(&plot::render(&points, &last)).context(cannot_write)?;
    Ok(last)
}

/// Writes the results in the format that `args` asks for.
fn render(args: &SimulateArgs, estimates: &Estimates, repeat_with: &str) -> anyhow::Result<String> {
    // In CSV, every category's row repeats the facts of the whole run.
    #[derive(serde::Serialize)]
    struct FirstColumns {
        rolls: u64,
        seed: u64,
    }
    #[derive(serde::Serialize)]
    struct LastColumn {
        method: Method,
    }
    let Estimates { rolls, seed, categories, method } = *estimates;
    match args.format {
        Format::Text if args.compare => Ok(compare::render(estimates, repeat_with)),
        Format::Text => {
            Ok(categories.map(|each| format!("{}: {:.4}%\n", each.category, each.percent)).concat())
        }
        Format::Json => format::json(estimates),
        Format::Csv => format::csv(
            categories.map(|each| (FirstColumns { rolls, seed }, each, LastColumn { method })),
        ),
    }
}
