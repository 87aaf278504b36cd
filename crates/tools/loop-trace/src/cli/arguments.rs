//! The options of the command.

use std::path::PathBuf;

use java_interp::DEFAULT_STEPS;
use lab_cli::{number_in, usage_error};

use super::files::{is_stdin, read_text};
use super::source::Source;
use crate::options::Options;

const SAMPLES: [&str; 3] = [
    include_str!("../../samples/1.java"),
    include_str!("../../samples/2.java"),
    include_str!("../../samples/3.java"),
];

const EXAMPLES: &str = "\
Examples:
  {command} --sample 1
  {command} Loop.java --conditions --format markdown
  {command} Guess.java --input answers.txt --seed 7 --screen
  {command} Sort.java --only numbers
  {command} Loop.java --blank --format csv > worksheet.csv
  {command} --sample 3 --check my-table.csv
  {command} Loop.java --check handed-in --format csv > scores.csv";

/// Make the tracing table of some Java, or mark your own
#[derive(Debug, clap::Parser)]
#[command(version, after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("source").required(true))]
pub struct Args {
    /// Java source, as bare statements or a whole file; - reads standard input
    #[arg(group = "source")]
    pub(super) file: Option<PathBuf>,
    /// Trace one of the handout's three samples
    #[arg(long, value_name = "1|2|3", group = "source", value_parser = number_in(1..=SAMPLES.len()))]
    sample: Option<usize>,
    /// What is typed at the program's keyboard
    #[arg(long, value_name = "FILE", conflicts_with = "sample")]
    pub(super) input: Option<PathBuf>,
    /// What main is given, such as "12 'two words'"
    #[arg(
        long = "args",
        value_name = "WORDS",
        allow_hyphen_values = true,
        conflicts_with = "sample"
    )]
    arguments: Option<String>,
    /// Math.random() and new Random() act as new Random(N)
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true, value_parser = number_in(i64::MIN..=i64::MAX))]
    seed: i64,
    /// Stop after this many statements, tests and calls
    #[arg(long, value_name = "N", default_value_t = DEFAULT_STEPS, value_parser = number_in(1..=1_000_000_000_u64))]
    max_steps: u64,
    /// Add a row for each test of a condition
    #[arg(long)]
    conditions: bool,
    /// Repeat every variable in scope on each row
    #[arg(long)]
    all_values: bool,
    /// Keep only this variable, and the rows that change it or print; may be repeated
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    only: Vec<String>,
    /// How to write the table, or the scores
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub(super) format: Format,
    /// End with the screen: what was printed and typed
    #[arg(long)]
    pub(super) screen: bool,
    /// Put the numbered code above a Markdown or CSV table
    #[arg(long)]
    pub(super) code: bool,
    /// Write a worksheet: the code and an empty table
    #[arg(long, conflicts_with = "screen")]
    pub(super) blank: bool,
    /// Mark this table, or each in this folder, instead of showing the real one; may be repeated
    #[arg(long, value_name = "TABLE", conflicts_with_all = ["screen", "code", "blank"])]
    pub(super) check: Vec<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub(super) enum Format {
    Text,
    Markdown,
    Csv,
    Json,
}

impl Args {
    /// Rules out the combinations that clap cannot.
    pub(super) fn validate(&self) -> anyhow::Result<()> {
        let paths = self.file.iter().chain(&self.input).chain(&self.check);
        if paths.filter(|path| is_stdin(path)).count() > 1 {
            Err(usage_error("only one of FILE, --input and --check can be -"))
        } else if self.screen && self.format != Format::Text {
            Err(usage_error("--screen goes only with --format text"))
        } else if (self.blank || self.code) && self.format == Format::Json {
            Err(usage_error("--blank and --code go only with --format text, markdown or csv"))
        } else {
            Ok(())
        }
    }

    /// Reads the program.
    pub(super) fn source(&self) -> anyhow::Result<Source> {
        if let Some(path) = &self.file {
            return Ok(Source { name: path.display().to_string(), text: read_text(path)? });
        }
        let number = self.sample.unwrap_or(1);
        Ok(Source { name: format!("sample {number}"), text: SAMPLES[number - 1].to_owned() })
    }

    /// Reads the input, and gathers it with what else a run depends on.
    pub(super) fn options(&self) -> anyhow::Result<Options> {
        let input = self.input.as_deref().map(read_text).transpose()?;
        // shlex would take `#` for the start of a comment, so it is hidden as a character that no argument has.
        let words = self.arguments.as_deref().unwrap_or_default().replace('#', "\0");
        let words = shlex::split(&words)
            .ok_or_else(|| usage_error("--args has a quote that is not closed"))?;
        Ok(Options {
            input: input.unwrap_or_default(),
            arguments: words.iter().map(|word| word.replace('\0', "#")).collect(),
            seed: self.seed,
            conditions: self.conditions,
            all_values: self.all_values,
            only: self.only.clone(),
            max_steps: self.max_steps,
        })
    }
}
