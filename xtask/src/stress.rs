//! Checks the correct solutions over and over on a loaded machine. Every one must pass.

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use anyhow::{Context, ensure};
use rayon::prelude::*;
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::solutions::{self, Solution};

/// Each way of connecting a program, and how many runs it gets.
const RUNS: [(&str, usize); 3] = [("watched", 200), ("quiet", 30), ("pipes", 30)];
/// How many copies of a Java solution are judged at once.
const CROWD: usize = 32;

/// Fails unless every verdict is a pass, both beside busy threads and in a crowd of JVMs.
pub(crate) fn run(shell: &Shell) -> anyhow::Result<()> {
    let scratch = shell.create_temp_dir()?;
    let labs = solutions::build_checker(shell, scratch.path())?;
    let solutions = solutions::all(shell)?;

    let mut all_passed = true;
    for (connection, runs) in RUNS {
        let reports = check_under_load(&labs, &solutions, connection, runs)?;
        all_passed &= report(connection, reports);
    }
    for solution in &solutions {
        if solution.name.ends_with("java") {
            let reports = check(&labs, solution, CROWD, "watched")?;
            all_passed &= report(&format!("{} at --jobs {CROWD}", solution.name), reports);
        }
    }
    ensure!(all_passed, "correct solutions were failed, or not judged");
    Ok(())
}

/// Goes round the solutions for `runs` verdicts, on each core, beside a spinning thread for each.
fn check_under_load(
    labs: &Path,
    solutions: &[Solution],
    connection: &str,
    runs: usize,
) -> anyhow::Result<Vec<Value>> {
    let cores = thread::available_parallelism()?.get();
    let done = AtomicBool::new(false);
    thread::scope(|scope| {
        for _ in 0..cores {
            scope.spawn(|| spin_until(&done));
        }
        let batches: anyhow::Result<Vec<_>> = (0..runs)
            .into_par_iter()
            .map(|run| check(labs, &solutions[run % solutions.len()], 1, connection))
            .collect();
        done.store(true, Relaxed);
        Ok(batches?.concat())
    })
}

fn spin_until(done: &AtomicBool) {
    while !done.load(Relaxed) {
        std::hint::black_box(());
    }
}

/// Judges `copies` of a solution all at once, and gives the report on each. It shows any that does not pass.
fn check(
    labs: &Path,
    solution: &Solution,
    copies: usize,
    connection: &str,
) -> anyhow::Result<Vec<Value>> {
    let shell = Shell::new()?;
    let lab = &solution.lab;
    let paths = vec![&solution.path; copies];
    let jobs = copies.to_string();
    let options = ["--format", "json", "--jobs", &jobs, "--connection", connection];
    let json = cmd!(shell, "{labs} check {lab} {paths...} {options...}").ignore_status().read()?;
    let report: Value = serde_json::from_str(&json).context("the checker gave no report")?;

    let submissions = report["submissions"].as_array().context("a report with no submissions")?;
    for submission in submissions {
        if !has_passed(submission) {
            eprintln!("{submission:#}");
        }
    }
    Ok(submissions.clone())
}

/// Whether a submission's part of a JSON report has its checks, with none failed or skipped.
fn has_passed(submission: &Value) -> bool {
    let checks = submission["checks"].as_array();
    checks.is_some_and(|checks| checks.iter().all(|check| check["status"] == "pass"))
}

/// Prints a line on one trial, and returns whether all its `submissions` passed.
fn report(trial: &str, mut submissions: Vec<Value>) -> bool {
    let runs = submissions.len();
    submissions.retain(|submission| !has_passed(submission));
    let notes = submissions.iter().map(|submission| submission["notes"].to_string());
    let unjudged = notes.filter(|notes| notes.contains("Not judged")).count();
    let failed = submissions.len() - unjudged;
    println!("{trial}: {failed} false failures and {unjudged} not judged in {runs} runs");
    submissions.is_empty()
}
