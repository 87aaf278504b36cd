//! Times `labs check --watch`, from a save to the whole report.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, ensure};
use xshell::{Shell, cmd};

use super::timer::{Timer, median, readable};
use crate::solutions;

/// The first reports are not timed, since the compiler is still warming up.
const WARM_UP: usize = 3;

/// Saves each correct solution again and again under each binary, and prints their table.
pub(super) fn run(shell: &Shell, timer: &Timer) -> anyhow::Result<()> {
    println!("## From a save to its report\n\n| | time | beside's |\n|---|---:|---:|");
    for (number, solution) in solutions::all(shell)?.iter().enumerate() {
        let folder = timer.desk.create_dir(number.to_string())?;
        let original = &solution.path;
        cmd!(shell, "cp -R {original} {folder}").quiet().run()?;
        print!("| `{}` |", solution.name);
        for labs in [&timer.labs].into_iter().chain(&timer.beside) {
            print!(" {} |", readable(time_saves(labs, &solution.lab, &folder, timer.rounds)?));
        }
        println!();
    }
    println!("\nRounds: {}. Each time is the median.\n", timer.rounds);
    Ok(())
}

/// Gives the seconds that `labs` takes to notice a save in `folder`, and to report a pass.
fn time_saves(labs: &Path, lab: &str, folder: &Path, rounds: usize) -> anyhow::Result<f64> {
    let mut command = Command::new(labs);
    command.args(["check", lab, "--watch"]).arg(folder).stdout(Stdio::piped());
    let mut watching = command.spawn()?;
    let mut output = BufReader::new(watching.stdout.take().context("it has no output")?);
    let mut seconds = Vec::new();
    let mut saved = Instant::now();
    let mut has_passed = true;
    for round in 0..WARM_UP + rounds {
        let mut report = String::new();
        while !report.ends_with("Ctrl-C stops.\n") {
            ensure!(output.read_line(&mut report)? > 0, "it ended after:\n{report}");
        }
        seconds.push(saved.elapsed().as_secs_f64());
        has_passed &= report.contains(" 0 failed, 0 skipped");
        std::fs::write(folder.join("saved.txt"), round.to_string())?;
        saved = Instant::now();
    }
    // Unlike killing it, this lets it remove its files.
    Command::new("kill").arg(watching.id().to_string()).status()?;
    watching.wait()?;
    ensure!(has_passed, "{command:?} failed a correct solution");
    Ok(median(&seconds[WARM_UP..]))
}
