//! Checks the correct solutions over and over on a loaded machine. Every one must pass.

use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread;

use anyhow::{Context, anyhow, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::solutions::{self, Solution};

/// Each way of connecting a program, and how many runs it gets.
const RUNS: [(&str, usize); 3] = [("watched", 200), ("quiet", 30), ("pipes", 30)];
/// How many copies of a Java solution are judged at once.
const CROWD: usize = 32;

/// How one verdict on a correct solution came out.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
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
        let outcomes = check_under_load(&labs, &solutions, connection, runs)?;
        all_passed &= report(connection, &outcomes);
    }
    for solution in &solutions {
        if solution.name.ends_with("java") {
            let outcomes = check(&labs, solution, CROWD, "watched")?;
            all_passed &= report(&format!("{} at --jobs {CROWD}", solution.name), &outcomes);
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
) -> anyhow::Result<Vec<Outcome>> {
    let next = AtomicUsize::new(0);
    let work = || -> anyhow::Result<Vec<Outcome>> {
        let mut outcomes = Vec::new();
        while let run = next.fetch_add(1, Relaxed)
            && run < runs
        {
            outcomes.extend(check(labs, &solutions[run % solutions.len()], 1, connection)?);
        }
        Ok(outcomes)
    };

    let cores = thread::available_parallelism()?.get();
    let done = AtomicBool::new(false);
    let mut results = Vec::new();
    thread::scope(|scope| {
        let mut workers = Vec::new();
        for _ in 0..cores {
            scope.spawn(|| spin_until(&done));
            workers.push(scope.spawn(work));
        }
        for worker in workers {
            results.push(worker.join());
        }
        done.store(true, Relaxed);
    });

    let mut outcomes = Vec::new();
    for result in results {
        outcomes.extend(result.map_err(|_| anyhow!("a worker panicked"))??);
    }
    Ok(outcomes)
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
) -> anyhow::Result<Vec<Outcome>> {
    let shell = Shell::new()?;
    let (lab, paths, jobs) = (&solution.lab, vec![&solution.path; copies], copies.to_string());
    let options = ["--format", "json", "--jobs", &jobs, "--connection", connection];
    let json = cmd!(shell, "{labs} check {lab} {paths...} {options...}").ignore_status().read()?;
    let report: Value = serde_json::from_str(&json).context("the checker gave no report")?;

    let mut outcomes = Vec::new();
    for submission in report["submissions"].as_array().context("a report with no submissions")? {
        let outcome = outcome(submission)?;
        if outcome != Outcome::Passed {
            eprintln!("{submission:#}");
        }
        outcomes.push(outcome);
    }
    Ok(outcomes)
}

/// Reads one submission's part of a JSON report.
fn outcome(submission: &Value) -> anyhow::Result<Outcome> {
    let checks = submission["checks"].as_array().context("a submission with no checks")?;
    if checks.iter().all(|check| check["status"] == "pass") {
        Ok(Outcome::Passed)
    } else if submission["notes"].to_string().contains("Not judged") {
        Ok(Outcome::NotJudged)
    } else {
        Ok(Outcome::FalseFailure)
    }
}

/// Prints a line on one trial, and returns whether all its verdicts were passes.
fn report(trial: &str, outcomes: &[Outcome]) -> bool {
    let count = |kind| outcomes.iter().filter(|&&outcome| outcome == kind).count();
    let (failed, unjudged) = (count(Outcome::FalseFailure), count(Outcome::NotJudged));
    let runs = outcomes.len();
    println!("{trial}: {failed} false failures and {unjudged} not judged in {runs} runs");
    failed + unjudged == 0
}
