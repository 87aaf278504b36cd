//! Times `labs yahtzee` and the programs in `xtask/peers`, in turns.

use std::time::Instant;

use anyhow::{Context, ensure};
use xshell::{Cmd, Shell, cmd};

pub(super) const SLICED: &str = "`--method sliced`";
pub(super) const SLICED_TWO_THREADS: &str = "`--method sliced`, two threads";
pub(super) const TALLY: &str = "`--method tally`";
pub(super) const TALLY_TWO_THREADS: &str = "`--method tally`, two threads";
const GENERATOR: &str = "the tally's generator alone";
const RANDOM_RANGE: &str = "Rust, one `random_range` a roll";
pub(super) const PYTHON: [&str; 4] = [
    "NumPy, `integers` and `bincount`",
    "NumPy, 13-bit draws and `bincount`",
    "Numba, one draw a roll",
    "Numba, 13-bit draws",
];
const JAVA: &str = "Java, the handout's way";

const ROUNDS: usize = 10;
/// How many of the 7,776 rolls are in each category.
const OUTCOMES: [f64; 6] = [1656.0, 156.0, 6.0, 300.0, 1200.0, 240.0];

/// A program that makes as many rolls as its last argument says.
enum Program<'a> {
    /// `labs`, which prints JSON and is timed from outside.
    Labs(Cmd<'a>),
    /// A peer, which prints the seconds it took and then its six counts.
    Peer(Cmd<'a>),
}

/// Each program's best time for a roll in nanoseconds, or `None` if its toolchain is missing.
pub(super) fn measure(shell: &Shell) -> anyhow::Result<Vec<(&'static str, Option<f64>)>> {
    let labs = crate::release_labs(shell);
    let ours = |method: &str, threads: &str| {
        let options = ["--method", method, "--threads", threads, "--format", "json"];
        Some(Program::Labs(cmd!(shell, "{labs} yahtzee {options...} --rolls")))
    };
    let if_works =
        |probe: Cmd<'_>, peer| probe.quiet().output().is_ok().then_some(Program::Peer(peer));
    let rust_peers = crate::target_folder(shell).join("release/examples/rust-peers");
    let rust = |name: &str| Some(Program::Peer(cmd!(shell, "{rust_peers} {name}")));
    let python = |name: &str, module: &str| {
        let import = format!("import {module}");
        let peer = cmd!(shell, "python3 xtask/peers/python_peers.py {name}");
        if_works(cmd!(shell, "python3 -c {import}"), peer)
    };
    let java =
        || if_works(cmd!(shell, "javac -version"), cmd!(shell, "java xtask/peers/HandoutWay.java"));

    // Taking turns spreads any change in the machine's speed over all of them.
    let mut best: Vec<(&str, Option<f64>)> = Vec::new();
    for round in 1..=ROUNDS {
        eprintln!("round {round} of {ROUNDS}");
        let peers = [
            (SLICED, 2_000_000_000, ours("sliced", "1")),
            (SLICED_TWO_THREADS, 2_000_000_000, ours("sliced", "2")),
            (TALLY, 500_000_000, ours("tally", "1")),
            (TALLY_TWO_THREADS, 500_000_000, ours("tally", "2")),
            (GENERATOR, 500_000_000, rust("generator")),
            (RANDOM_RANGE, 100_000_000, rust("random-range")),
            (PYTHON[0], 50_000_000, python("numpy", "numpy")),
            (PYTHON[1], 50_000_000, python("numpy-bits", "numpy")),
            (PYTHON[2], 50_000_000, python("numba", "numba")),
            (PYTHON[3], 50_000_000, python("numba-bits", "numba")),
            (JAVA, 1_000_000, java()),
        ];
        best.resize(peers.len(), ("", None));
        for (best, (name, rolls, program)) in best.iter_mut().zip(peers) {
            let time = program.map(|program| time(name, program, rolls)).transpose()?;
            *best = (name, time.map(|time| best.1.unwrap_or(time).min(time)));
        }
    }
    Ok(best)
}

/// Runs a program once, checks its counts, and gives its time for a roll in nanoseconds.
fn time(name: &str, program: Program<'_>, rolls: u32) -> anyhow::Result<f64> {
    let (seconds, counts) = match program {
        Program::Labs(command) => run_labs(command.arg(rolls.to_string())),
        Program::Peer(command) => run_peer(command.arg(rolls.to_string())),
    }
    .with_context(|| format!("could not time {name}"))?;
    let rolls = f64::from(rolls);
    ensure!(name == GENERATOR || are_likely(&counts, rolls), "{name} counted wrongly: {counts:?}");
    Ok(seconds * 1e9 / rolls)
}

/// Gives the seconds that `labs` took, start-up included, and its counts.
fn run_labs(command: Cmd<'_>) -> anyhow::Result<(f64, Vec<f64>)> {
    let start = Instant::now();
    // Its stderr is taken too, so that it draws no progress bar.
    let output = command.output()?;
    let seconds = start.elapsed().as_secs_f64();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    let categories = report["categories"].as_array().context("it listed no categories")?;
    Ok((seconds, categories.iter().filter_map(|each| each["count"].as_f64()).collect()))
}

/// Gives the seconds and the counts that a peer prints.
fn run_peer(command: Cmd<'_>) -> anyhow::Result<(f64, Vec<f64>)> {
    let output = command.read()?;
    let numbers: Vec<f64> = output.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    let (&seconds, counts) = numbers.split_first().context("it said nothing")?;
    Ok((seconds, counts.to_vec()))
}

/// Whether all six counts are within six standard deviations of what fair dice give.
fn are_likely(counts: &[f64], rolls: f64) -> bool {
    counts.len() == OUTCOMES.len()
        && counts.iter().zip(OUTCOMES).all(|(count, outcomes)| {
            let chance = outcomes / 7776.0;
            (count - rolls * chance).abs() < 6.0 * (rolls * chance * (1.0 - chance)).sqrt()
        })
}

#[test]
fn missing_or_wrong_counts_are_caught() {
    let fair = OUTCOMES.map(|outcomes| 1000.0 * outcomes);
    assert!(are_likely(&fair, 7_776_000.0));
    assert!(!are_likely(&fair, 8_000_000.0));
    assert!(!are_likely(&[], 7_776_000.0));
}
