//! Each program in `tests/programs` prints what Java printed for it.
//!
//! `NAME.out` holds Java's output, and then a line for any exception. `cargo xtask java --bless`
//! writes those files, and `cargo xtask ci` checks them against `java`.

use std::fs;
use std::path::{Path, PathBuf};

use loop_trace::{Options, trace};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

fn programs() -> Vec<PathBuf> {
    let folder =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs")).unwrap();
    let mut paths: Vec<PathBuf> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().unwrap() == "java");
    paths.sort();
    paths
}

#[test]
fn every_program_prints_what_java_does() {
    assert!(programs().len() >= 60);
    for path in programs() {
        let mut options = Options::default();
        options.input = fs::read_to_string(path.with_extension("in")).unwrap_or_default();
        let table = trace(&fs::read_to_string(&path).unwrap(), &options)
            .unwrap_or_else(|error| panic!("{path:?}: {error}"));
        assert_eq!(
            table.rows.iter().map(|row| row.output.as_str()).collect::<String>(),
            table.output
        );

        let thrown = table.error.map(|error| {
            format!("\n{} at line {}\n", error.exception().unwrap(), error.line().unwrap())
        });
        let expected = fs::read_to_string(path.with_extension("out")).unwrap();
        assert_eq!(table.output + &thrown.unwrap_or_default(), expected, "{path:?}");
    }
}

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
        let mut options = Options::default();
        options.max_steps = 300;
options.input = "3 x\n".to_owned();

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
