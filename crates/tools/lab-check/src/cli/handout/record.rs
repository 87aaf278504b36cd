//! `labs handout record`: from a correct solution to a lab file.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use lab_cli::{number_in, tell, usage_error};
use lab_dialogue::Program;
use lab_file::MOST_RUNS;
use lab_process::{Executable, QuickExecutable, Runner};
use lab_samples::{Draft, Header, RecordError, Recorder, draw_inputs};

use super::keyboard::Keyboard;
use super::verify::verify;
use crate::cli::judging::parse_seconds;
use crate::cli::signals;
use crate::error::{CheckError, from_build, from_process};
use crate::lab::Lab;
use crate::options::Options;

const EXAMPLES: &str = "\
With neither --input nor --type, you play the solution at the keyboard.

Examples:
  {command} meter.py > meter.md
  {command} median.c --input tests/*.in > median.md
  {command} Sum.java --type '{1..99}' --type '{1..99}' --runs 8 > sum.md";

/// What messages call the lab, which has no file yet.
const FILE: &str = "the lab file";

/// Play a correct solution, and print a lab file with a check for each run
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct RecordArgs {
    /// A source file, a folder of them, or an executable
    solution: PathBuf,
    /// Make a run from each of these files, typing its lines
    #[arg(long, value_name = "FILE", num_args = 1..)]
    input: Vec<PathBuf>,
    /// Type this line in each run, with {1..99} and {a|b} drawn afresh; repeat it for more lines
    #[arg(long = "type", value_name = "LINE", allow_hyphen_values = true)]
    lines: Vec<String>,
    /// How many runs to draw
    #[arg(long, value_name = "N", default_value = "5", requires = "lines", value_parser = number_in(1..=MOST_RUNS))]
    runs: usize,
    /// Draw the same runs each time
    #[arg(long, value_name = "N", requires = "lines", value_parser = number_in(0..=u64::MAX))]
    seed: Option<u64>,
    /// Add an instructor's file or folder to the build, and to the lab
    #[arg(long, value_name = "PATH")]
    with: Vec<PathBuf>,
    /// How long a reply may take, here and in the lab [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
}

/// Records the runs that `args` asks for, and prints their lab file.
pub(super) fn run(args: &RecordArgs) -> anyhow::Result<ExitCode> {
    let inputs = list_inputs(args)?;
    signals::stop_runs_when_asked()?;
    let draft = match record(args, &inputs) {
        Ok(draft) => draft,
        Err(NotRecorded::Check(error)) => return signals::give_up(error),
        Err(NotRecorded::Solution(reason)) => return Err(usage_error(reason)),
    };
    lab_cli::print(&draft.text)?;
    for warning in &draft.warnings {
        tell(format!("warning: {warning}"));
    }
    let lab = Lab::read("new", Path::new(""), &draft.text)
        .map_err(|mistake| usage_error(mistake.render(FILE, &draft.text)))?;
    let verification = match verify(lab, FILE)? {
        Ok(verification) => verification,
        Err(error) => return signals::give_up(error),
    };
    tell(format!("\nVerifying {FILE}\n\n{}", verification.render(|status| status.to_string())));
    if !verification.has_sound_reference() {
        return Err(usage_error(
            "the solution fails its own lab, so mend the marks, the input or the solution",
        ));
    }
    tell(
        "Now write the task, and read the marks: every student must print what is in\n\
         {braces}. Name any marked words in the task, or accept others too: {win|won}.",
    );
    Ok(ExitCode::SUCCESS)
}

/// Why nothing was recorded.
enum NotRecorded {
    Check(CheckError),
    /// The solution or its input is at fault, in this way.
    Solution(String),
}

/// The input of a run that is not typed at the keyboard.
struct GivenInput {
    lines: Vec<String>,
    /// Whether the last of them has its line break.
    is_ended: bool,
}

/// Lists the input of each run that is not typed at the keyboard.
fn list_inputs(args: &RecordArgs) -> anyhow::Result<Vec<GivenInput>> {
    let mut inputs = Vec::new();
    for path in &args.input {
        inputs.push(read_lines(path)?);
    }
    if !args.lines.is_empty() {
        for lines in draw_inputs(&args.lines, args.runs, args.seed).map_err(usage_error)? {
            inputs.push(GivenInput { lines, is_ended: true });
        }
    }
    if inputs.len() > MOST_RUNS {
        return Err(usage_error(format!("a lab may have at most {MOST_RUNS} runs")));
    }
    Ok(inputs)
}

/// Reads a file of lines that can be typed.
fn read_lines(path: &Path) -> anyhow::Result<GivenInput> {
    let bytes = fs::read(path)
        .map_err(|error| usage_error(CheckError::Unreadable(path.to_owned(), error)))?;
    let text = lab_text::decode(&bytes);
    let lines: Vec<String> = text.lines().map(str::to_owned).collect();
    for (index, line) in lines.iter().enumerate() {
        if let Err(reason) = lab_file::check_storable(line) {
            return Err(usage_error(format!("{}, line {}: {reason}", path.display(), index + 1)));
        }
    }
    Ok(GivenInput { lines, is_ended: text.is_empty() || text.ends_with('\n') })
}

/// Builds the solution, and plays it with the `inputs`, or with the keyboard if there are none.
fn record(args: &RecordArgs, inputs: &[GivenInput]) -> Result<Draft, NotRecorded> {
    let defaults = Options::default();
    let runner = Runner::new(args.timeout.unwrap_or(defaults.timeout), defaults.connection)
        .map_err(from_process)?;
    let recipe = lab_build::Recipe {
        with: &args.with,
        wants_quick_runs: true,
        has_unended_input: inputs.iter().any(|input| !input.is_ended),
        ..Default::default()
    };
    let built = match lab_build::build(&args.solution, recipe, &runner) {
        Ok(built) => built,
        Err(error) => {
            let reason = format!("the solution does not build:\n{}", from_build(error)?);
            return Err(NotRecorded::Solution(reason));
        }
    };
    let is_c = built.language() == Some(lab_code::Language::C);
    let program = Executable::new(&runner, built.launch);
    let quick = built.quick.and_then(|launch| QuickExecutable::new(&runner, launch).ok());
    let mut recorder = Recorder::new(&program, quick.as_ref().map(|quick| quick as &dyn Program));
    for GivenInput { lines, is_ended } in inputs {
        if *is_ended {
            recorder.add_lines(lines)?;
        } else {
            recorder.add_unended_lines(lines, is_c)?;
        }
    }
    if inputs.is_empty() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        tell(format!(
            "Play each run as a student would. Press {end} at the start of a run to finish."
        ));
        recorder.add_from(&mut Keyboard::new().map_err(CheckError::from)?)?;
    }
    let header = Header { reference: &args.solution, with: &args.with, timeout: args.timeout };
    Ok(recorder.finish(&header)?)
}

impl From<CheckError> for NotRecorded {
    fn from(error: CheckError) -> Self {
        Self::Check(error)
    }
}

impl From<RecordError> for NotRecorded {
    fn from(error: RecordError) -> Self {
        match error {
            RecordError::Process(error) => Self::Check(from_process(error)),
            RecordError::Solution(reason) => Self::Solution(reason),
        }
    }
}
