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

/// How one verdict on a correct solution came out.
#[derive(Clone, Copy, PartialEq)]
enum StressResult {
    Passed,
    /// A check failed or was skipped.
    FalseFailure,
    NotJudged,
}

/// Fails unless every verdict is a pass, both beside busy threads and in a crowd of JVMs.
pub(crate) fn run(shell: &Shell) -> anyhow::Result<()> {
    let scratch = shell.create_temp_dir()?;
    let labs = solutions::build_checker(shell, scratch.path())?;
    let solutions = solutions::all(shell)?;

    let mut all_passed = true;
    for (connection, runs) in RUNS {
        let results = check_under_load(&labs, &solutions, connection, runs)?;
        all_passed &= report(connection, &results);
    }
    for solution in &solutions {
        if solution.name.ends_with("java") {
            let results = check(&labs, solution, CROWD, "watched")?;
            all_passed &= report(&format!("{} at --jobs {CROWD}", solution.name), &results);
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
) -> anyhow::Result<Vec<StressResult>> {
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

/// Judges `copies` of a solution all at once, and shows the report on any that does not pass.
fn check(
    labs: &Path,
    solution: &Solution,
    copies: usize,
    connection: &str,
) -> anyhow::Result<Vec<StressResult>> {
    let shell = Shell::new()?;
    let lab = &solution.lab;
    let paths = vec![&solution.path; copies];
    let jobs = copies.to_string();
    let options = ["--format", "json", "--jobs", &jobs, "--connection", connection];
    let json = cmd!(shell, "{labs} check {lab} {paths...} {options...}").ignore_status().read()?;
    let report: Value = serde_json::from_str(&json).context("the checker gave no report")?;

    let mut results = Vec::new();
    for submission in report["submissions"].as_array().context("a report with no submissions")? {
        let result = result_of(submission)?;
        if result != StressResult::Passed {
            eprintln!("{submission:#}");
        }
        results.push(result);
    }
    Ok(results)
}

/// Reads one submission's part of a JSON report.
fn result_of(submission: &Value) -> anyhow::Result<StressResult> {
    let checks = submission["checks"].as_array().context("a submission with no checks")?;
    if checks.iter().all(|check| check["status"] == "pass") {
        Ok(StressResult::Passed)
    } else if submission["notes"].to_string().contains("Not judged") {
        Ok(StressResult::NotJudged)
    } else {
        Ok(StressResult::FalseFailure)
    }
}

/// Prints a line on one trial, and returns whether all its verdicts were passes.
fn report(trial: &str, results: &[StressResult]) -> bool {
    let failed = results.iter().filter(|&&each| each == StressResult::FalseFailure).count();
    let unjudged = results.iter().filter(|&&each| each == StressResult::NotJudged).count();
    let runs = results.len();
    println!("{trial}: {failed} false failures and {unjudged} not judged in {runs} runs");
    failed + unjudged == 0
}
