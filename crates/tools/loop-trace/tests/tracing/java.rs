//! Whole programs print what Java does: those in `tests/programs`, and the checker's solutions.
//!
//! `NAME.out` holds Java's output, and then a line for any exception. `cargo xtask java --bless`
//! writes those files, and `cargo xtask ci` checks them against `java`.

use std::fs;

use loop_trace::trace;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::support::{programs, typing};

#[test]
fn every_program_prints_what_java_does() {
    assert!(programs().len() >= 60);
    for path in programs() {
        let options = typing(&fs::read_to_string(path.with_extension("in")).unwrap_or_default());
        let table = trace(&fs::read_to_string(&path).unwrap(), &options)
            .unwrap_or_else(|error| panic!("{path:?}: {error}"));
        let rows_output: String = table.rows.iter().map(|row| row.output.as_str()).collect();
        assert_eq!(rows_output, table.output);

        let thrown = table.error.map(|error| {
            format!("\n{} at line {}\n", error.exception().unwrap(), error.line().unwrap())
        });
        let expected = fs::read_to_string(path.with_extension("out")).unwrap();
        assert_eq!(table.output + &thrown.unwrap_or_default(), expected, "{path:?}");
    }
}

/// The text of one of the solutions that the checker's tests use.
fn solution(path: &str) -> String {
    fs::read_to_string(format!("../../../tests/solutions/{path}")).unwrap()
}

/// What a program prints, which must end normally.
fn output(source: &str, input: &str) -> String {
    let table = trace(source, &typing(input)).unwrap();
    assert_eq!(table.error, None);
    table.output
}

/// The first double of `new Random(0)` is 0.7309…, which makes the secret 74.
#[test]
fn the_guessing_game() {
    let output = output(&solution("guess/Lab4d.java"), "fifty\n50\n80\n74\nmaybe\nn\n");
    let replies = ["whole number", "too low", "too high", "in 3 tries", "'Y' or 'N'"];
    let places = replies.map(|reply| output.find(reply).unwrap());
    assert!(places.is_sorted(), "{output}");
}

#[test]
fn the_typing_tutor() {
    let output =
        output(&solution("typing/TypingTutor.java"), &format!("\nzebra\n{}", "Zebra\n".repeat(6)));
    let ending = "That was 6 right in 7 attempts.\nALL DONE\n~~~~~~~~\n\n";
    assert!(output.ends_with(ending), "{output}");
}

/// The figures are Java's, with `new Random(0)` in place of `Math.random`.
#[test]
fn yahtzee_with_its_die_in_the_same_file() {
    let die = solution("yahtzee/java/Die.java").replace("package cse1030.games;", "");
    let source = solution("yahtzee/java/Yahtzee.java").replace("1000000", "1000") + &die;
    assert_eq!(
        output(&source, ""),
        "Three of a kind: 22.6%\n\
         Four of a kind: 1.5%\n\
         Five of a kind: 0.0%\n\
         Full house: 3.7%\n\
         Small straight: 13.2%\n\
         Large straight: 2.0%\n"
    );
}

/// What may be put into a program to damage it.
const PIECES: &str = r#"{ } ( ) [ ] ; , . : ? = == += ++ - ! / % << " ' \ \u /* // -> 0 -1 1e9 2147483647 9L 'é' "" "%" “
    int long double char String boolean var final new if else for while do switch case default break continue return
    true null i n in a.length .charAt(i) Math.abs class this static void try catch finally throw yield float Integer Object < > <> instanceof"#;

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn mutated_source_is_traced_or_refused(
        source in select(programs().iter().map(|path| fs::read_to_string(path).unwrap()).collect::<Vec<_>>()),
        edits in prop::collection::vec((any::<Index>(), 0..3_usize, select(PIECES.split_whitespace().collect::<Vec<_>>())), 1..3),
    ) {
        let mut tokens: Vec<&str> = source.split_inclusive(|c: char| !c.is_alphanumeric()).collect();
        for (place, removed, piece) in edits {
            let place = place.index(tokens.len());
            tokens.splice(place..tokens.len().min(place + removed), [piece, " "]);
        }
        let source = tokens.concat();
        let mut options = typing("3 x\n");
        options.max_steps = 300;

        let lines = 1..=source.lines().count() + 1;
        match trace(&source, &options) {
            Ok(table) => prop_assert!(table.rows.iter().all(|row| lines.contains(&row.line))),
            Err(error) => {
                prop_assert!(error.line().is_none_or(|line| lines.contains(&line)));
                prop_assert!(!error.to_string().contains("the tracer has a fault"), "{error}");
            }
        }
    }
}
