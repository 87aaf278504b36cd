//! Times `labs check` beside that of an earlier revision, and prints the results as Markdown.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use xshell::{Shell, cmd};

use crate::solutions::{self, Solution};

/// Times both checkers `rounds` times on each solution that the one at `revision` passes.
pub(crate) fn run(shell: &Shell, revision: &str, rounds: u32) -> anyhow::Result<()> {
    let scratch = shell.create_temp_dir()?;
    let new = solutions::build_checker(shell, scratch.path())?;
    let old = build_revision(shell, revision)?;

    println!("Medians of {rounds} rounds, in seconds.\n");
    println!("| solution | {revision} | now | ratio |\n|---|---:|---:|---:|");
    let (mut old_total, mut new_total) = (Duration::ZERO, Duration::ZERO);
    for solution in solutions::all(shell)? {
        // This also warms the caches up.
        if time(shell, &old, &solution).is_err() {
            println!("| {} | does not pass | | |", solution.name);
            continue;
        }
        // In turns, so that a change in the machine's load falls on both.
        let (mut old_times, mut new_times) = (Vec::new(), Vec::new());
        for _ in 0..rounds {
            old_times.push(time(shell, &old, &solution)?);
            new_times.push(time(shell, &new, &solution)?);
        }
        let (old_time, new_time) = (median(old_times)?, median(new_times)?);
        print_row(&solution.name, old_time, new_time);
        old_total += old_time;
        new_total += new_time;
    }
    print_row("total", old_total, new_total);
    Ok(())
}

/// Builds `labs` as it was at `revision`, in a folder that is kept for the next time.
pub(crate) fn build_revision(shell: &Shell, revision: &str) -> anyhow::Result<PathBuf> {
    let commit = cmd!(shell, "git rev-parse --verify {revision}").read()?;
    let folder = shell.create_dir(crate::target_folder(shell).join("check-speed").join(&commit))?;
    let archive = folder.join("source.tar");
    cmd!(shell, "git archive --output {archive} {commit}").run()?;

    let _inside = shell.push_dir(&folder);
    cmd!(shell, "tar -xf source.tar").run()?;
    cmd!(shell, "cargo build --release --locked --bin labs --target-dir target").run()?;
    Ok(folder.join("target/release/labs").with_extension(std::env::consts::EXE_EXTENSION))
}

/// Times one verdict, which must be a pass.
fn time(shell: &Shell, labs: &Path, solution: &Solution) -> anyhow::Result<Duration> {
    let Solution { lab, path, name } = solution;
    let start = Instant::now();
    let output = cmd!(shell, "{labs} check {lab} {path}").quiet().ignore_status().output()?;
    let elapsed = start.elapsed();
    let report = String::from_utf8_lossy(&output.stdout);
    ensure!(output.status.success(), "{} did not pass {name}:\n{report}", labs.display());
    Ok(elapsed)
}

/// Finds the middle one of `times`.
pub(crate) fn median(mut times: Vec<Duration>) -> anyhow::Result<Duration> {
    times.sort();
    times.get(times.len() / 2).copied().context("there must be at least one round")
}

fn print_row(name: &str, old: Duration, new: Duration) {
    let (old, new) = (old.as_secs_f64(), new.as_secs_f64());
    println!("| {name} | {old:.2} | {new:.2} | {:.2} |", new / old);
}
