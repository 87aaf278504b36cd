//! Runs the programs in `xtask/peers`. Each prints the seconds it took, then its six counts.

use anyhow::{Context, ensure};
use xshell::{Cmd, Shell, cmd};

pub(super) const ONE_THREAD: &str = "ours, one thread";
pub(super) const TWO_THREADS: &str = "ours, two threads";
pub(super) const GENERATOR: &str = "the generator alone";
pub(super) const RANDOM_RANGE: &str = "Rust, one `random_range` a roll";
pub(super) const PYTHON: [&str; 4] = [
    "NumPy, `integers` and `bincount`",
    "NumPy, 13-bit draws and `bincount`",
    "Numba, one draw a roll",
    "Numba, 13-bit draws",
];
pub(super) const JAVA: &str = "Java, the handout's way";

const ROUNDS: usize = 10;
/// How many of the 7,776 rolls are in each category.
const OUTCOMES: [f64; 6] = [1656.0, 156.0, 6.0, 300.0, 1200.0, 240.0];

/// Each peer's best time for a roll in nanoseconds, or `None` if its toolchain is missing.
pub(super) fn measure(shell: &Shell) -> anyhow::Result<Vec<(&'static str, Option<f64>)>> {
    let if_works = |probe: Cmd<'_>, peer| probe.quiet().output().is_ok().then_some(peer);
    let program = crate::target_folder(shell).join("release/examples/rust-peers");
    let rust = |name: &str| Some(cmd!(shell, "{program} {name}"));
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
            (ONE_THREAD, 500_000_000, rust("one-thread")),
            (TWO_THREADS, 500_000_000, rust("two-threads")),
            (GENERATOR, 500_000_000, rust("generator")),
            (RANDOM_RANGE, 100_000_000, rust("random-range")),
            (PYTHON[0], 50_000_000, python("numpy", "numpy")),
            (PYTHON[1], 50_000_000, python("numpy-bits", "numpy")),
            (PYTHON[2], 50_000_000, python("numba", "numba")),
            (PYTHON[3], 50_000_000, python("numba-bits", "numba")),
            (JAVA, 1_000_000, java()),
        ];
        best.resize(peers.len(), ("", None));
        for (best, (name, rolls, command)) in best.iter_mut().zip(peers) {
            let time = command.map(|command| time(name, command, rolls)).transpose()?;
            *best = (name, time.map(|time| best.1.unwrap_or(time).min(time)));
        }
    }
    Ok(best)
}

fn time(name: &str, command: Cmd<'_>, rolls: u32) -> anyhow::Result<f64> {
    let output = command.arg(rolls.to_string()).read()?;
    let numbers: Vec<f64> = output.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    let (seconds, counts) =
        numbers.split_first().with_context(|| format!("{name} said nothing"))?;
    let rolls = f64::from(rolls);
    ensure!(name == GENERATOR || are_likely(counts, rolls), "{name} counted wrongly: {output}");
    Ok(seconds * 1e9 / rolls)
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
