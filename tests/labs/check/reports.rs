//! One snapshot for each format, and what must hold for any report.

use insta::assert_snapshot;

use crate::support::{Desk, json as parse, lacks_tool_for, solution};

/// Returns the report on a small class, unless Python is missing.
fn report(arguments: &str) -> Option<String> {
    if lacks_tool_for("py") {
        return None;
    }
    let desk = Desk::new();
    let right = solution("typing/handout.py");
    desk.write("class/right.py", &right);
    desk.write("class/=wrong.py", right.replace("    print()\n", "").replace("Try again", "No"));
    desk.write("class/empty/notes.txt", "");
    desk.write("class/.DS_Store", "");
    let arguments: Vec<&str> = arguments.split(' ').collect();
    Some(String::from_utf8(desk.run(&arguments).stdout).unwrap())
}

#[test]
fn text() {
    report("typing class/=wrong.py").inspect(|text| assert_snapshot!("text", text));
}

#[test]
fn text_for_a_class() {
    report("typing --each class").inspect(|text| assert_snapshot!("text_for_a_class", text));
}

#[test]
fn csv() {
    report("typing --each class --format csv --skip case")
        .inspect(|csv| assert_snapshot!("csv", csv));
}

#[test]
fn json() {
    let arguments =
        "typing class/=wrong.py --format json --skip case --skip repeats --skip attempts";
    report(arguments).inspect(|json| assert_snapshot!("json", json));
}

#[test]
fn gradescope() {
    let arguments =
        "typing class/=wrong.py --format gradescope --skip case --skip repeats --skip attempts";
    report(arguments).inspect(|json| assert_snapshot!("gradescope", json));
}

#[test]
fn gradescope_has_one_total_and_no_advice_for_staff() {
    if lacks_tool_for("py") {
        return;
    }
    let desk = Desk::new();
    desk.write("right.py", solution("typing/handout.py"));
    desk.write("broken.py", "print(");
    desk.write("essay.txt", "Dear teacher");
    desk.write("two/one.py", "print(1)");
    desk.write("two/other.py", "print(2)");
    for submission in ["right.py", "broken.py", "essay.txt", "two"] {
        let results = parse(&desk.run(&["typing", submission, "--format=gradescope"]));
        let tests = results["tests"].as_array().unwrap();
        let total: u64 = tests.iter().map(|test| test["max_score"].as_u64().unwrap()).sum();
        assert_eq!(total, 5, "{results:#}");
        let shown = results.to_string();
        assert!(!shown.contains(" --") && !shown.contains("by eye"), "{results:#}");
    }
}

#[test]
fn a_closed_pipe_does_not_hide_a_failure() {
    let desk = Desk::new();
    desk.write("empty/notes.txt", "");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = desk.command(&["typing", "empty"]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(1), Vec::new()));
}

#[test]
fn the_usage_puts_the_lab_first() {
    let usage = "Usage: lab-check <LAB> <PATH>... [OPTIONS]";
    assert!(String::from_utf8(Desk::new().run(&["--help"]).stdout).unwrap().contains(usage));
    let error = String::from_utf8(Desk::new().run(&["typing"]).stderr).unwrap();
    assert!(error.contains("name a lab and a solution: labs check twisty Twisty.java"));
}
