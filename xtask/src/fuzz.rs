//! Runs seeded random programs through loop-trace and through Java, which must agree.
//!
//! Each program is also damaged a little. If loop-trace still accepts it, Java must too.

mod expressions;
mod statements;

use anyhow::{Context, bail, ensure};
use dice_core::Generator;
use loop_trace::{Options, trace};
use xshell::{Shell, cmd};

const INPUT: &str = "12 -7 3.5 true word\n\n1,000 +4 2147483648 1e3 .5 1,00 NaN x y\nlast 0 9";
const MUTANTS_TRIED: usize = 8;

/// Writes one program.
struct Writer {
    generator: Generator,
    /// The name and type of each variable in scope.
    variables: Vec<(String, &'static str)>,
    names: usize,
}

pub(crate) fn run(shell: &Shell, programs: u64, seed: u64) -> anyhow::Result<()> {
    let version = cmd!(shell, "java --version").read()?;
    let major: u32 = version.split([' ', '.']).nth(1).context("no Java version")?.parse()?;
    ensure!(major >= 19, "this needs Java 19 or later, whose doubles have no needless digits");

    let mut cases = Vec::new();
    for number in 0..programs {
        let mut writer = Writer {
            generator: Generator::from_stream(seed, number),
            variables: Vec::new(),
            names: 0,
        };
        let source = writer.program();
        let expected =
            ours(&source).with_context(|| format!("program {number} was refused:\n{source}"))?;
        let mutant = (0..MUTANTS_TRIED)
            .map(|_| writer.mutate(&source))
            .find_map(|mutant| Some((ours(&mutant).ok()?, mutant)));
        cases.push((expected, source));
        cases.extend(mutant);
    }

    let scratch = shell.create_temp_dir()?;
    let (folder, count) = (scratch.path(), cases.len().to_string());
    for (index, (_, source)) in cases.iter().enumerate() {
        shell.write_file(folder.join(format!("{index}.java")), source)?;
        shell.write_file(folder.join(format!("{index}.in")), INPUT)?;
    }
    cmd!(
        shell,
        "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC xtask/java/Driver.java {folder} {count}"
    )
    .run()?;

    let mut disagreements = 0;
    for (index, (ours, source)) in cases.iter().enumerate() {
        let theirs = shell.read_file(folder.join(format!("{index}.out")))?;
        if *ours != theirs {
            disagreements += 1;
            let first = ours.lines().zip(theirs.lines()).find(|(ours, theirs)| ours != theirs);
            println!("{source}\nThe first lines that differ, ours and Java's: {first:?}\n");
        }
    }
    let thrown = cases.iter().filter(|case| case.0.ends_with("Exception")).count();
    let lines: usize = cases.iter().map(|case| case.0.lines().count()).sum();
    let mutants = cases.len() as u64 - programs;
    println!(
        "{programs} programs and {mutants} mutants printed {lines} lines, and {thrown} threw: {disagreements} disagreements"
    );
    ensure!(disagreements == 0, "loop-trace and Java disagree");
    Ok(())
}

/// The output, and then any exception's name.
fn ours(source: &str) -> anyhow::Result<String> {
    let mut options = Options::default();
    options.input = INPUT.to_owned();
    // Padded, since for a short source a syntax error starts a slow search for the best advice.
    let table = trace(&format!("{source:20000}"), &options)?;
    match &table.error {
        None => Ok(table.output),
        Some(error) if let Some(exception) = error.exception() => {
            Ok(format!("{}\n{exception}", table.output))
        }
        Some(error) => bail!("{error}"),
    }
}

impl Writer {
    fn below(&mut self, count: usize) -> usize {
        self.generator.between(0, count as i64 - 1) as usize
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    /// Removes a token or a line, or puts another in its place, sparing the class's first line.
    fn mutate(&mut self, source: &str) -> String {
        const STRANGERS: &[&str] = &[
            "break; ",
            "continue; ",
            "return; ",
            "final ",
            "var ",
            "false ",
            "true ",
            "= ",
            "- ",
            "++",
            "; ",
            "long ",
            "char ",
            "1 ",
            "else ",
        ];
        let (head, body) = source.split_once('\n').unwrap_or_default();
        let mut parts: Vec<&str> = body.split_inclusive(self.pick(&[' ', ' ', '\n'])).collect();
        let (place, other, stranger) =
            (self.below(parts.len()), self.pick(&parts), self.pick(STRANGERS));
        let replacement =
            self.pick(&[vec![], vec![other], vec![stranger], vec![stranger, parts[place]]]);
        parts.splice(place..=place, replacement);
        format!("{head}\n{}", parts.concat())
    }
}
