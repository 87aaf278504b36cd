//! Runs seeded random programs through the tracer and through Java, which must agree.
//!
//! Each program is also damaged a little. If the tracer still accepts it, Java must too, and if
//! it calls it mistaken, Java must not compile it.

mod expressions;
mod kinds;
mod program;
mod statements;
mod writer;

use std::ops::Range;

use anyhow::{Context, anyhow, bail, ensure};
use java_interp::{DEFAULT_STEPS, ErrorKind, Event, Listener, Memory, Program, RunOptions};
use writer::Writer;
use xshell::{Shell, cmd};

const INPUT: &str = "12 -7 3.5 true word\n\n1,000 +4 2147483648 1e3 .5 1,00 NaN x y\nlast 0 9";
/// What the driver writes first if `javac` refuses a program.
const NOT_COMPILED: &str = "does not compile";
const COPIES_TRIED: usize = 8;
/// So many programs go to one Java process.
const BATCH: u64 = 500;

/// A source, and what the tracer says that Java will make of it.
struct Case {
    source: String,
    expected: Expected,
}

enum Expected {
    /// It prints this, and then perhaps ends with the exception of this name.
    Runs { output: String, exception: Option<&'static str> },
    /// It does not compile, and this is our message.
    Mistaken(String),
}

/// What has been compared so far. It is printed as it stands.
#[derive(Debug, Default)]
struct Totals {
    programs: usize,
    /// Programs that were left out, since they came to a limit or a refusal as they ran.
    programs_replaced: usize,
    damaged_copies_that_run: usize,
    damaged_copies_called_mistaken: usize,
    lines_printed: usize,
    runs_ended_by_an_exception: usize,
    disagreements: usize,
}

/// Compares so many `programs`, and fails if the tracer and Java disagree on any.
pub(crate) fn run(shell: &Shell, programs: u64, seed: u64) -> anyhow::Result<()> {
    let version = cmd!(shell, "java --version").read()?;
    let major: u32 = version.split([' ', '.']).nth(1).context("no Java version")?.parse()?;
    ensure!(major >= 21, "this needs Java 21 or later, for its doubles and its lists");

    let mut totals = Totals::default();
    for first in (0..programs).step_by(BATCH as usize) {
        let cases = write_cases(first..programs.min(first + BATCH), seed, &mut totals)?;
        compare(shell, &cases, &mut totals)?;
    }
    println!("{totals:#?}");
    ensure!(totals.disagreements == 0, "the tracer and Java disagree");
    Ok(())
}

/// The programs with these `numbers`, each with up to one damaged copy of each kind.
fn write_cases(numbers: Range<u64>, seed: u64, totals: &mut Totals) -> anyhow::Result<Vec<Case>> {
    let mut cases = Vec::new();
    for number in numbers {
        let mut writer = Writer::new(seed, number);
        let original = loop {
            let source = writer.program();
            let program = Program::compile(&source).map_err(|error| {
                anyhow!("{source}\nProgram {number} was refused at {:?}: {error}", error.span())
            })?;
            match case_of_run(source, &program)? {
                Some(case) => break case,
                None => totals.programs_replaced += 1,
            }
        };

        let mut accepted = None;
        let mut mistaken = None;
        for _ in 0..COPIES_TRIED {
            let source = writer.damage(&original.source);
            if !java_interp::is_well_formed(&source) {
                continue;
            }
            match Program::compile(&source) {
                Ok(program) if accepted.is_none() => accepted = case_of_run(source, &program)?,
                Ok(_) => {}
                Err(error) => match error.kind() {
                    ErrorKind::Invalid(_) => {
                        let expected = Expected::Mistaken(format!("{:?}: {error}", error.span()));
                        mistaken = Some(Case { source, expected });
                    }
                    ErrorKind::Internal(_) => bail!("{source}\n{error}"),
                    _ => {}
                },
            }
            if accepted.is_some() && mistaken.is_some() {
                break;
            }
        }
        totals.programs += 1;
        totals.damaged_copies_that_run += usize::from(accepted.is_some());
        totals.damaged_copies_called_mistaken += usize::from(mistaken.is_some());
        cases.push(original);
        cases.extend(accepted.into_iter().chain(mistaken));
    }
    Ok(cases)
}

/// All that a program has printed.
#[derive(Default)]
struct Printed(String);

impl Listener for Printed {
    fn hear(&mut self, event: Event<'_>, _: &Memory<'_>) -> java_interp::Result<()> {
        if let Event::Printed(text) = event {
            self.0 += text;
        }
        Ok(())
    }
}

/// Runs the `program` that `source` compiles to. There is no case if it comes to a limit or a refusal.
fn case_of_run(source: String, program: &Program) -> anyhow::Result<Option<Case>> {
    let options = RunOptions { input: INPUT, arguments: &[], seed: 0, max_steps: DEFAULT_STEPS };
    let mut printed = Printed::default();
    let mut exception = None;
    if let Err(error) = program.run(&options, &mut printed) {
        match error.kind() {
            ErrorKind::Thrown(thrown) if !error.is_cutoff() => exception = Some(thrown.class.name),
            ErrorKind::Internal(_) => bail!("{source}\n{error}"),
            _ => return Ok(None),
        }
    }
    Ok(Some(Case { source, expected: Expected::Runs { output: printed.0, exception } }))
}

/// Gives the `cases` to Java, and prints each on which it disagrees.
fn compare(shell: &Shell, cases: &[Case], totals: &mut Totals) -> anyhow::Result<()> {
    let scratch = shell.create_temp_dir()?;
    let folder = scratch.path();
    let count = cases.len().to_string();
    shell.write_file(folder.join("input"), INPUT)?;
    for (index, case) in cases.iter().enumerate() {
        shell.write_file(folder.join(format!("{index}.java")), &case.source)?;
    }
    let quick_start = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
    cmd!(shell, "java {quick_start...} xtask/java/Driver.java {folder} {count}").quiet().run()?;

    for (index, Case { source, expected }) in cases.iter().enumerate() {
        let theirs = shell.read_file(folder.join(format!("{index}.out")))?;
        let difference = match expected {
            Expected::Mistaken(_) if theirs.starts_with(NOT_COMPILED) => continue,
            Expected::Mistaken(message) => format!("Java compiles it, but we say: {message}"),
            Expected::Runs { .. } if theirs.starts_with(NOT_COMPILED) => format!("It {theirs}"),
            Expected::Runs { output, exception } => {
                let ours =
                    exception.map_or_else(|| output.clone(), |name| format!("{output}\n{name}"));
                totals.lines_printed += ours.lines().count();
                totals.runs_ended_by_an_exception += usize::from(exception.is_some());
                if ours == theirs {
                    continue;
                }
                let mut pairs = ours.lines().zip(theirs.lines()).enumerate();
                let first = pairs.find(|(_, (ours, theirs))| ours != theirs);
                format!("The first lines that differ, ours and Java's: {first:?}")
            }
        };
        totals.disagreements += 1;
        println!("{source}\nDisagreement. {difference}\n");
    }
    Ok(())
}
