//! Times `labs yahtzee` beside the programs in `xtask/peers`.

use xshell::{Shell, cmd};

use super::timer::{Timer, Trial};

/// How many of the 7,776 rolls are in each category.
const ROLLS_IN_CATEGORY: [f64; 6] = [1656.0, 156.0, 6.0, 300.0, 1200.0, 240.0];

/// Each Python peer's name, the module that it needs, and the argument that picks it.
const PYTHON: [(&str, &str, &str); 4] = [
    ("NumPy, `integers` and `bincount`", "numpy", "numpy"),
    ("NumPy, 13-bit draws and `bincount`", "numpy", "numpy-bits"),
    ("Numba, one draw a roll", "numba", "numba"),
    ("Numba, 13-bit draws", "numba", "numba-bits"),
];

/// Times each way of rolling, and then a whole run of the default size.
pub(super) fn run(shell: &Shell, timer: &Timer) -> anyhow::Result<()> {
    cmd!(shell, "cargo build --release -p xtask --example rust-peers").run()?;
    let rust = crate::target_folder(shell).join("release/examples/rust-peers");
    let rust = rust.display().to_string();
    let peers = shell.current_dir().join("xtask/peers").display().to_string();

    let mut trials = Vec::new();
    for (method, rolls) in [("sliced", 1_000_000_000), ("tally", 300_000_000)] {
        for (threads, rolls) in [(1, rolls), (1, 10 * rolls), (2, 10 * rolls)] {
            let options = format!("--method {method} --threads {threads}");
            let command = format!("labs yahtzee {options} --rolls {rolls}");
            trials.push(Trial::new(format!("`{options}`"), rolls, &command));
        }
    }
    let mut generator = peer("the tally's generator alone", 500_000_000, &[&rust, "generator"]);
    generator.is_right = Box::new(|output| output.status.success());
    trials.push(generator);
    trials.push(peer("Rust, one `random_range` a roll", 100_000_000, &[&rust, "random-range"]));
    for (name, module, argument) in PYTHON {
        if timer.has_peer(&["python3", "-c", &format!("import {module}")]) {
            let script = format!("{peers}/python_peers.py");
            trials.push(peer(name, 50_000_000, &["python3", &script, argument]));
        }
    }
    if timer.has_peer(&["javac", "-version"]) {
        let source = format!("{peers}/HandoutWay.java");
        trials.push(peer("Java, the handout's way", 1_000_000, &["java", &source]));
    }
    timer.compare("The simulation", "rolls", &trials)?;

    let launches = [
        Trial::new("`labs --version`", 1, "labs --version"),
        Trial::new("`labs yahtzee`", 1, "labs yahtzee"),
    ];
    timer.compare("The default simulation, beside only starting", "launches", &launches)
}

/// Makes the trial of a peer, which prints the seconds that it took and then its six counts.
fn peer(name: &str, rolls: u64, words: &[&str]) -> Trial {
    let mut trial = Trial::of_words(name, rolls, &[words, &[&rolls.to_string()]].concat());
    trial.times_itself = true;
    trial.is_right = Box::new(move |output| {
        let printed = String::from_utf8_lossy(&output.stdout);
        are_likely(printed.split_whitespace().skip(1).flat_map(str::parse).collect(), rolls)
    });
    trial
}

/// Whether all six counts are within six standard deviations of what fair dice give.
fn are_likely(counts: Vec<f64>, rolls: u64) -> bool {
    let rolls = rolls as f64;
    counts.len() == ROLLS_IN_CATEGORY.len()
        && counts.iter().zip(ROLLS_IN_CATEGORY).all(|(count, in_category)| {
            let chance = in_category / 7776.0;
            (count - rolls * chance).abs() < 6.0 * (rolls * chance * (1.0 - chance)).sqrt()
        })
}

#[test]
fn missing_or_wrong_counts_are_caught() {
    let fair = ROLLS_IN_CATEGORY.map(|in_category| 1000.0 * in_category);
    assert!(are_likely(fair.to_vec(), 7_776_000));
    assert!(!are_likely(fair.to_vec(), 8_000_000));
    assert!(!are_likely(Vec::new(), 7_776_000));
}
