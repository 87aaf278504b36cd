//! Times what an instructor waits for in writing a lab, and the checks that need a second build.

use std::path::Path;

use xshell::Shell;

use super::programs::{MEDIANS, YAHTZEE_FUNCTIONS, median_lab};
use super::timer::{Timer, Trial};
use crate::solutions;

/// The runs in a small lab and in a large one.
const SIZES: [u64; 2] = [10, 300];
const MANIFEST: &str = "package = { name = 'squares', version = '0.1.0', edition = '2021' }\n";

/// Times `new`, `record` and `verify` on a lab that asks for a median.
pub(super) fn handouts(timer: &Timer) -> anyhow::Result<()> {
    let mut trials = Vec::new();
    for (file, source) in MEDIANS {
        timer.desk.write_file(file, source)?;
        for runs in SIZES {
            let lab = format!("{file}-{runs}.md");
            let settings = format!("+++\nreference = '{file}'\n+++\n");
            timer.desk.write_file(&lab, settings + &median_lab(runs))?;
            let typed = "{1..99} {1..99} {1..99}";
            let count = &runs.to_string();
            let record = ["labs", "handout", "record", file, "--type", typed, "--runs", count];
            trials.push(Trial::of_words(format!("`record {file}`"), runs, &record));
            let verify = format!("labs handout verify {lab}");
            trials.push(Trial::new(format!("`verify`, with `{file}`"), runs, &verify));
        }
    }
    for runs in SIZES {
        // It never writes in a folder that is there.
        let new = format!("\"$0\" new median.py-{runs}.md --language python && rm -r median*/");
        trials.push(Trial::of_words("`new`", runs, &["sh", "-c", &new, "labs"]));
    }
    timer.compare("Writing a lab", "runs", &trials)
}

/// Times `--functions` with few calls and with many, and Cargo with no dependency and with one.
pub(super) fn second_builds(shell: &Shell, timer: &Timer) -> anyhow::Result<()> {
    let read = |name| shell.read_file(Path::new(solutions::FOLDER).join(name));
    timer.desk.write_file("guess.py", read("guess-simple/handout.py")?)?;
    let mut trials = Vec::new();
    let mut add = |name: String, arguments: String| {
        trials.push(Trial::new(name, 1, &format!("labs check {arguments}")));
    };
    add(
        "`--functions`, `guess.py`".into(),
        "guess-simple guess.py --functions --only functions".into(),
    );
    for (file, source) in YAHTZEE_FUNCTIONS {
        timer.desk.write_file(file, source)?;
        add(
            format!("`--functions`, `{file}`"),
            format!("yahtzee {file} --functions --only functions"),
        );
    }
    for (folder, dependencies) in [("plain", ""), ("rand", "dependencies = { rand = '0.9' }")] {
        timer.desk.write_file(format!("{folder}/src/main.rs"), read("squares/squares.rs")?)?;
        timer
            .desk
            .write_file(format!("{folder}/Cargo.toml"), MANIFEST.to_owned() + dependencies)?;
        add(format!("Cargo, {folder}"), format!("squares {folder}"));
        add(format!("Cargo, {folder}, confined"), format!("squares {folder} --confine"));
    }
    timer.compare("Functions and Cargo", "programs", &trials)
}
