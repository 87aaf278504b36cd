//! Measures the `labs` binary from outside.

use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::ensure;
use xshell::{Shell, cmd};

const LAUNCHES: usize = 500;

/// The median time of the default run, over that of a run that does nothing.
pub(super) fn start_up_ratio(shell: &Shell) -> anyhow::Result<f64> {
    let labs = crate::release_labs(shell);
    let mut times: [Vec<Duration>; 2] = Default::default();
    for _ in 0..LAUNCHES {
        for (argument, times) in ["yahtzee", "--version"].iter().zip(&mut times) {
            let start = Instant::now();
            let output = Command::new(&labs).arg(argument).output()?;
            times.push(start.elapsed());
            ensure!(output.status.success(), "labs {argument} failed");
        }
    }
    let [run, nothing] = times.map(|mut times| *times.select_nth_unstable(LAUNCHES / 2).1);
    Ok(run.div_duration_f64(nothing))
}

/// The peak resident memory, or `None` without GNU time.
pub(super) fn peak_mebibytes(shell: &Shell, method: &str, rolls: &str) -> Option<f64> {
    let labs = crate::release_labs(shell);
    let command = cmd!(shell, "time --format %M {labs} yahtzee --method {method} --rolls {rolls}");
    let kibibytes: f64 =
        String::from_utf8(command.output().ok()?.stderr).ok()?.trim().parse().ok()?;
    Some(kibibytes / 1024.0)
}
