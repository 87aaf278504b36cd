//! No reply panics the judge, and a program that prints its samples passes them.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::testing::{judge_answers, marks, numbers};

const PIECES: [&str; 30] = [
    "\n", " ", " ", "\t", "1", "25", "000", ",", ".", "-", "–", "$", "e", "+", ":", "'", "n't",
    "a", "A", "not", "prime", "the", "*", "é", "素", "\u{a0}", ">", "!", "and", "|",
];
const RUNS: [&str; 4] = [
    "«1 25»\n{1} {25.0} {not prime}",
    "«a»\n{\"*\"} {A|\"é *\"|the a}\n...",
    "«prime and»\n| *\n|\n| 1\n{-1 +- 2}",
    "«»\n{prime}",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_reply_gets_a_verdict(pieces in prop::collection::vec(select(&PIECES[..]), 0..30)) {
        let reply = pieces.concat();
        prop_assert_eq!(marks(&judge_answers(&RUNS, move |_| reply.clone())).len(), RUNS.len());
    }

    #[test]
    fn a_right_sum_passes_whatever_is_said_on_other_lines(
        pairs in prop::collection::vec((-9..9_i64, -9..9_i64), 1..5),
        banner in prop::collection::vec(select(&PIECES[..]), 0..12),
    ) {
        let runs: Vec<String> = pairs.iter().map(|(a, b)| format!("«{a} {b}»\nSum: {{{}}}", a + b)).collect();
        let answer = move |line: &str| {
            let [a, b] = numbers(line)[..] else { unreachable!() };
            format!("{}\nAdding {a} to {b} gives {}\nBye", banner.concat(), a + b)
        };
        let judged = judge_answers(&runs.iter().map(String::as_str).collect::<Vec<_>>(), answer);
        prop_assert_eq!(marks(&judged), "+".repeat(runs.len()), "{:?}", judged.checks);
    }
}
