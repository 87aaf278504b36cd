//! The command line. Internal: it may change in any release.

mod csv;
mod diagnostic;
mod grid;
mod json;
mod markdown;
mod text;

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, anyhow, ensure};
use lab_cli::{number_in, usage_error};

use crate::{Options, TraceError, mark, trace};
use grid::Grid;

const SAMPLES: [&str; 3] = [
    include_str!("../samples/1.java"),
    include_str!("../samples/2.java"),
    include_str!("../samples/3.java"),
];

const EXAMPLES: &str = "\
Examples:
  {command} --sample 1
  {command} Loop.java --conditions --format markdown
  {command} Twisty.java --input answers.txt
  {command} --sample 3 --check my-table.csv";

/// Make the tracing table of some Java, or mark your own
#[derive(Debug, clap::Parser)]
#[command(version, after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("source").required(true))]
pub struct Args {
    /// Java source, as bare statements or a whole file; - reads standard input
    #[arg(group = "source")]
    file: Option<PathBuf>,
    /// Trace one of the handout's three samples
    #[arg(long, value_name = "1|2|3", group = "source", value_parser = number_in(1..=SAMPLES.len()))]
    sample: Option<usize>,
    /// What the program's Scanner reads
    #[arg(long, value_name = "FILE", conflicts_with = "sample")]
    input: Option<PathBuf>,
    /// Add a row for each test of a condition
    #[arg(long)]
    conditions: bool,
    /// Repeat every variable in scope on each row
    #[arg(long)]
    all_values: bool,
    /// Stop after this many statements and tests
    #[arg(long, value_name = "N", default_value_t = java_values::DEFAULT_STEPS, value_parser = number_in(1..=1_000_000_000_u64))]
    max_steps: u64,
    /// How to write the table
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Mark this CSV file instead of showing the table
    #[arg(long, value_name = "TABLE", conflicts_with_all = ["conditions", "all_values", "format"])]
    check: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    Text,
    Markdown,
    Csv,
    Json,
}

/// Traces or marks what `args` names.
pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    if [&args.file, &args.input, &args.check]
        .into_iter()
        .flatten()
        .filter(|path| is_stdin(path))
        .count()
        > 1
    {
        return Err(usage_error("only one of FILE, --input and --check can be -"));
    }
    let (name, source) = match (&args.file, args.sample.unwrap_or(1)) {
        (Some(path), _) => {
            (path.display().to_string(), read(path, java_values::Limit::Source.most())?)
        }
        (None, number) => (format!("sample {number}"), SAMPLES[number - 1].to_owned()),
    };
    let input = args
        .input
        .as_ref()
        .map(|path| read(path, java_values::Limit::Source.most()))
        .transpose()?;
    let options = Options {
        input: input.unwrap_or_default(),
        conditions: args.conditions,
        all_values: args.all_values,
        max_steps: args.max_steps,
    };
    let explain = |error: TraceError| anyhow!(diagnostic::render(&error, &name, &source));

    if let Some(path) = &args.check {
        let marking = mark(&source, &read(path, java_values::Limit::Table.most())?, &options)
            .map_err(explain)?;
        lab_cli::print(format_args!("{marking}\n"))?;
        return Ok(if marking.is_right() { ExitCode::SUCCESS } else { ExitCode::FAILURE });
    }
    let table = trace(&source, &options).map_err(explain)?;
    let grid = Grid::new(&table, args.conditions);
    lab_cli::print(match args.format {
        Format::Text => text::render(&source, &grid)?,
        Format::Markdown => markdown::render(&grid)?,
        Format::Csv => csv::render(&grid)?,
        Format::Json => json::render(&table)?,
    })?;
    table.error.map_or(Ok(ExitCode::SUCCESS), |error| Err(explain(error)))
}

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

fn read(path: &Path, limit: usize) -> anyhow::Result<String> {
    let reader: Box<dyn Read> = if is_stdin(path) {
        Box::new(std::io::stdin())
    } else {
        Box::new(
            std::fs::File::open(path)
                .map_err(|error| usage_error(format!("could not open {path:?}: {error}")))?,
        )
    };
    let mut bytes = Vec::new();
    reader
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)
        .with_context(|| format!("could not read {path:?}"))?;
    ensure!(bytes.len() <= limit, "{path:?} is past the limit of {} MiB", limit >> 20);
    ensure!(
        !bytes.starts_with(b"PK\x03\x04"),
        "{path:?} is a Word, Excel or zip file; save it as plain text or CSV"
    );
    Ok(lab_text::decode(&bytes))
}
