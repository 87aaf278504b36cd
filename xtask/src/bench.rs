//! Times `labs` beside its peers and at ten times the size, and prints tables in Markdown.

mod checking;
mod programs;
mod rules;
mod simulation;
mod timer;
mod tracing;
mod watching;
mod writing;

use std::path::PathBuf;

use clap::ValueEnum;
use timer::Timer;
use xshell::Shell;

/// What to time, and how.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// What to time; by default, all
    topics: Vec<Topic>,
    /// Time this binary, in place of a new release build
    #[arg(long, value_name = "PATH")]
    labs: Option<PathBuf>,
    /// Time another `labs` binary too, in the same turns
    #[arg(long, value_name = "PATH")]
    beside: Option<PathBuf>,
    /// Run each command at least this many times
    #[arg(long, value_name = "N", default_value_t = 3)]
    rounds: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Topic {
    Simulation,
    Check,
    Watch,
    LabFile,
    Rules,
    Handout,
    Builds,
    Grade,
    Trace,
    Endless,
}

/// Prints the tables of each topic that `args` names.
pub(crate) fn run(shell: &Shell, args: Args) -> anyhow::Result<()> {
    let scratch = tempfile::tempdir()?;
    let labs = match args.labs {
        Some(labs) => std::path::absolute(labs)?,
        None => crate::solutions::build_checker(shell, scratch.path())?,
    };
    let beside = args.beside.map(std::path::absolute).transpose()?;
    for &topic in Topic::value_variants() {
        if !args.topics.is_empty() && !args.topics.contains(&topic) {
            continue;
        }
        let desk = Shell::new()?;
        desk.change_dir(desk.create_dir(scratch.path().join(format!("{topic:?}/desk")))?);
        let timer = Timer { desk, labs: labs.clone(), beside: beside.clone(), rounds: args.rounds };
        match topic {
            Topic::Simulation => simulation::run(shell, &timer)?,
            Topic::Check => checking::check(shell, &timer)?,
            Topic::LabFile => checking::lab_file(&timer)?,
            Topic::Rules => rules::run(&timer)?,
            Topic::Watch => watching::run(shell, &timer)?,
            Topic::Handout => writing::handouts(&timer)?,
            Topic::Builds => writing::second_builds(shell, &timer)?,
            Topic::Grade => checking::grade(shell, &timer)?,
            Topic::Trace => tracing::trace(&timer)?,
            // These only have to stop in good time, so one round is enough.
            Topic::Endless => tracing::endless(&Timer { rounds: 1, ..timer })?,
        }
    }
    Ok(())
}
