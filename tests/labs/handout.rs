use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::support::{Ended, PYTHON, check_refused, finish, labs, lacks_tool, run};

const DOUBLE: &str = "print('Twice:', 2 * int(input('Number: ')))";

/// Makes a folder with these files, unless Python is missing.
fn folder_with(files: &[(&str, &str)]) -> Option<TempDir> {
    if lacks_tool(PYTHON) {
        return None;
    }
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    Some(folder)
}

fn handout(folder: &TempDir, arguments: &str) -> Ended {
    finish(labs(&format!("handout {arguments}")).current_dir(folder))
}

#[track_caller]
fn check_example(name: &str, tool: &'static str) {
    if !lacks_tool(tool) {
        let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples").join(name);
        let run = finish(labs("handout verify").arg(&example));
        let wrong = fs::read_dir(example.join("wrong")).unwrap().count();
        assert!(run.stdout.ends_with(&format!("\n{} passed, 0 failed.\n", wrong + 2)), "{run:?}");
        assert_eq!(run.status, Some(0));
    }
}

#[test]
fn the_example_with_decimals_verifies() {
    check_example("temperature", PYTHON);
}

#[test]
fn the_example_with_a_loop_verifies() {
    check_example("parking-meter", "gcc");
}

#[test]
fn the_example_with_a_drawing_verifies() {
    check_example("diamond", "javac");
}

#[test]
fn the_example_with_chance_verifies() {
    check_example("rock-paper-scissors", PYTHON);
}

#[test]
fn a_built_in_lab_is_a_lab_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("empty")).unwrap();
    for lab in ["guess", "guess-simple", "yahtzee", "typing", "twisty", "squares"] {
        let copy = run(&format!("handout show {lab}"), "").stdout;
        let source = run(&format!("handout show {lab} --source"), "").stdout;
        assert!(copy.starts_with("# ") && source.starts_with("+++\n") && source.ends_with(&copy));

        fs::write(folder.path().join(format!("{lab}.md")), source).unwrap();
        let report = |lab: &str| {
            finish(labs(&format!("check {lab} empty --format json")).current_dir(&folder))
        };
        assert_eq!(report(lab), report(&format!("{lab}.md")));
    }
    check_refused("handout show gues", "guess-simple");
}

#[test]
fn every_way_of_recording_gives_a_lab_that_verifies() {
    let Some(folder) =
        folder_with(&[("double.py", DOUBLE), ("1.in", "\u{feff}4\r\n"), ("2.in", "-7")])
    else {
        return;
    };
    let from_files = handout(&folder, "record double.py --input 1.in 2.in");
    assert!(
        from_files.stdout.ends_with("## Run 2\n\n```run\nNumber: «-7»\nTwice: {-14}\n```\n"),
        "{from_files:?}"
    );

    fs::write(folder.path().join("keys"), "4\nx\n-7\n").unwrap();
    let keyboard = fs::File::open(folder.path().join("keys"));
    let from_keys =
        finish(labs("handout record double.py").current_dir(&folder).stdin(keyboard.unwrap()));
    assert_eq!(from_keys.stdout, from_files.stdout);
    assert!(from_keys.stderr.contains("--- Run 2 ---\nNumber: -7\nTwice: -14\n"), "{from_keys:?}");
    assert!(from_keys.stderr.contains("This run is left out"), "{from_keys:?}");

    let drawn = handout(&folder, "record double.py --type {1..99} --runs 3 --seed 7");
    assert_eq!(drawn.stdout.matches("Twice: {").count(), 3);
    assert_eq!(drawn, handout(&folder, "record double.py --type {1..99} --runs 3 --seed 7"));
    for recorded in [from_files, drawn] {
        fs::write(folder.path().join("double.md"), recorded.stdout).unwrap();
        assert_eq!(handout(&folder, "verify double.md").status, Some(0));
    }
}

#[test]
fn a_solution_that_cannot_be_recorded_is_refused() {
    let Some(folder) =
        folder_with(&[("double.py", DOUBLE), ("broken.py", "def"), ("mute.py", "input()")])
    else {
        return;
    };
    for (arguments, cause) in [
        ("gone.py", "could not read \"gone.py\""),
        ("double.py --input gone.in", "could not read \"gone.in\""),
        ("broken.py", "does not build"),
        ("double.py --type x", "crashed: ValueError"),
        ("double.py --type {9..1}", "a range goes up"),
        ("double.py --type {1-9}", "write a range as"),
        ("double.py", "nothing was typed"),
        ("mute.py --type 1", "no answer"),
        ("double.py --runs 3", "--type"),
    ] {
        let run = handout(&folder, &format!("record {arguments}"));
        assert!(
            run.status == Some(2) && run.stdout.is_empty() && run.stderr.contains(cause),
            "{run:?}"
        );
    }
}

#[test]
fn verify_names_each_weakness() {
    let lab = "+++\nreference = 'double.py'\nwrong = ['double.py', 'broken.py']\n+++\n\
               # Zero\n```run\n«0»\n{0}\n```\n# Stars\n```run\n«1»\n| **\n```\n";
    let gone = lab.replace("broken", "gone");
    let files = [("double.py", DOUBLE), ("broken.py", "def"), ("weak.md", lab), ("gone.md", &gone)];
    let Some(folder) = folder_with(&files) else { return };
    let weak = handout(&folder, "verify weak.md");
    for finding in [
        "fail  the reference, double.py, passes 1 of 2 checks",
        "fail  broken.py does not compile",
        "fail  zero is passed by a program that only echoes its input",
    ] {
        assert!(weak.status == Some(1) && weak.stdout.contains(finding), "{weak:?}");
    }
    fs::write(folder.path().join("weak.md"), lab.replace("| **", "{2}")).unwrap();
    assert!(
        handout(&folder, "verify weak.md")
            .stdout
            .contains("fail  double.py is wrong, but fails no check")
    );

    fs::write(folder.path().join("bare.md"), "# A\n```run\n{1}\n```").unwrap();
    for (file, cause) in [("gone.md", "gone.md:3:23"), ("bare.md", "no correct solution")] {
        let run = handout(&folder, &format!("verify {file}"));
        assert!(run.status == Some(2) && run.stderr.contains(cause), "{run:?}");
    }
}
