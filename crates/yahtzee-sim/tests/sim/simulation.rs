//! What a seed promises, and that the dice are fair.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use yahtzee_sim::{Category, FullHouseRule, Simulation, Tally};

const CHUNK: u64 = 262_144;

fn run(rolls: u64, seed: u64) -> Tally {
    Simulation::new(rolls, seed).run().unwrap()
}

/// These may never change. They come from a Python program that tests one draw at a time.
#[test]
fn seeded_counts_are_pinned() {
    for (rolls, seed, expected) in [
        (1_000_000, 7, [213392, 20003, 769, 38666, 154576, 30820]),
        (CHUNK + 1, 0, [55695, 5168, 206, 10035, 40560, 8083]),
        (1000, u64::MAX, [210, 18, 0, 37, 147, 31]),
    ] {
        let tally = run(rolls, seed);
        let counts = Category::ALL
            .map(|category| tally.count(|roll| category.matches(roll, FullHouseRule::TwoFaces)));
        assert_eq!(counts, expected);
    }
}

#[test]
fn threads_change_nothing_and_the_total_is_exact() {
    for rolls in [0, 1, 5, CHUNK - 1, CHUNK, CHUNK + 1, 8 * CHUNK - 1, 8 * CHUNK + 1] {
        let [one, two, seven] =
            [1, 2, 7].map(|threads| Simulation::new(rolls, 3).threads(threads).run().unwrap());
        assert_eq!(one.total(), rolls);
        assert!(one == two && one == seven, "{rolls} rolls");
    }
}

#[test]
fn one_more_roll_keeps_all_the_others() {
    for rolls in (0..100).chain(CHUNK - 5..CHUNK + 5) {
        let shorter = run(rolls, 5);
        let longer = run(rolls + 1, 5);
        let changes = shorter.iter().zip(longer.iter()).map(|(a, b)| a.1.abs_diff(b.1));
        assert_eq!(changes.sum::<u64>(), 1, "{rolls} rolls");
    }
}

#[test]
fn a_stopped_run_is_a_shorter_run() {
    let reported = AtomicU64::new(0);
    let result = Simulation::new(u64::MAX, 9).threads(7).run_with(|rolls| {
        let done = reported.fetch_add(rolls, Relaxed) + rolls;
        if done < 3 * CHUNK { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let tally = result.unwrap();
    assert_eq!(tally.total(), reported.into_inner());
    assert!(tally.total() >= 3 * CHUNK);
    assert!(tally == run(tally.total(), 9));
}

#[test]
fn chi_squared_finds_no_bias() {
    const EXPECTED: f64 = 1000.0;
    const DEGREES_OF_FREEDOM: f64 = 7775.0;
    for seed in 0..3 {
        let mut chi_squared = 0.0;
        for (_, count) in run(7_776_000, seed).iter() {
            chi_squared += (count as f64 - EXPECTED).powi(2) / EXPECTED;
        }
        // Too even a tally would be as wrong as a lopsided one.
        let deviations = (chi_squared - DEGREES_OF_FREEDOM) / (2.0 * DEGREES_OF_FREEDOM).sqrt();
        assert!(deviations.abs() < 3.0, "seed {seed}: {chi_squared}");
    }
}

#[test]
fn main_prints_an_error_as_a_sentence() {
    let error = yahtzee_sim::SimulationError::Threads(9, std::io::Error::other("no memory"));
    assert_eq!(format!("{error:?}"), "could not start 9 threads; ask for fewer: no memory");
}

/// The root package tests the same command line in depth.
#[cfg(feature = "cli")]
#[test]
fn the_binary_runs_alone() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_yahtzee-sim"));
    insta_cmd::assert_cmd_snapshot!(command.args(["--seed", "7"]));
}
