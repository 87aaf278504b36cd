//! Checks the correct solutions over and over on a loaded machine. None may ever fail.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;

use anyhow::ensure;
use xshell::{Shell, cmd};

const RUNS: [(&str, usize); 3] = [("watched", 200), ("quiet", 30), ("pipes", 30)];

pub(crate) fn run(shell: &Shell) -> anyhow::Result<()> {
    cmd!(shell, "cargo build --release --bin labs").run()?;
    // A copy, so that a build meanwhile does not change what is being tested.
    let scratch = shell.create_temp_dir()?;
    let labs = scratch.path().join("labs");
    shell.copy_file(crate::release_labs(shell), &labs)?;

    let mut solutions: Vec<PathBuf> = Vec::new();
    for lab in shell.read_dir("crates/lab-check/tests/solutions")? {
        solutions.extend(shell.read_dir(lab)?);
    }
    let cores = thread::available_parallelism()?.get();

    let mut failures = 0;
    for (connection, runs) in RUNS {
        let (next, failed) = (AtomicUsize::new(0), AtomicUsize::new(0));
        keeping_busy(cores, || {
            while let run = next.fetch_add(1, Relaxed)
                && run < runs
            {
                if let Err(report) = check(&labs, &solutions[run % solutions.len()], connection) {
                    eprintln!("{report}");
                    failed.fetch_add(1, Relaxed);
                }
            }
        });
        let failed = failed.into_inner();
        println!("{connection}: {failed} false failures in {runs} runs");
        failures += failed;
    }
    ensure!(failures == 0, "correct solutions were failed");
    Ok(())
}

/// Runs `work` on each core, beside a thread for each core that only spins.
fn keeping_busy(cores: usize, work: impl Fn() + Sync) {
    let done = AtomicBool::new(false);
    thread::scope(|spinners| {
        for _ in 0..cores {
            spinners.spawn(|| {
                while !done.load(Relaxed) {
                    std::hint::black_box(());
                }
            });
        }
        thread::scope(|workers| {
            for _ in 0..cores {
                workers.spawn(&work);
            }
        });
        done.store(true, Relaxed);
    });
}

fn check(labs: &Path, solution: &Path, connection: &str) -> anyhow::Result<()> {
    let shell = Shell::new()?;
    let lab = solution.parent().and_then(|folder| folder.file_name()).unwrap_or_default();
    let report = cmd!(shell, "{labs} check {lab} {solution} --connection {connection}")
        .ignore_status()
        .read()?;
    ensure!(report.contains(" 0 failed, 0 skipped"), "{}:\n{report}", solution.display());
    Ok(())
}
