//! One snapshot for each format, and what must hold for any report.

use insta::assert_snapshot;

use crate::check::solutions::solution;
use crate::desk::Desk;
use crate::support::finish;

#[test]
fn each_format() {
    let Some(desk) = Desk::with_tool_for("py") else { return };
    let right = solution("typing/handout.py");
    desk.write("class/right.py", &right);
    desk.write("class/=wrong.py", right.replace("    print()\n", "").replace("Try again", "No"));
    desk.write("class/empty/notes.txt", "");
    desk.write("class/.DS_Store", "");
    let two_checks = "class/=wrong.py --skip case --skip repeats --skip attempts";
    for (name, arguments) in [
        ("text", "class/=wrong.py"),
        ("text_for_a_class", "--each class --unconfined"),
        ("csv", "--each class --unconfined --format csv --skip case"),
        ("json", &format!("{two_checks} --format json")),
        ("gradescope", &format!("{two_checks} --format gradescope")),
    ] {
        assert_snapshot!(name, desk.run(&format!("check typing {arguments}")).stdout);
    }
}

#[test]
fn gradescope_has_one_total_and_no_advice_for_staff() {
    let Some(desk) = Desk::with_tool_for("py") else { return };
    desk.write("right.py", solution("typing/handout.py"));
    desk.write("broken.py", "print(");
    desk.write("essay.txt", "Dear teacher");
    desk.write("two/one.py", "print(1)");
    desk.write("two/other.py", "print(2)");
    for submission in ["right.py", "broken.py", "essay.txt", "two"] {
        let results = desk.run(&format!("check typing {submission} --format=gradescope")).json();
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
    let run = finish(desk.command("check typing empty").stdout(writer));
    assert_eq!((run.status, run.stderr.as_str()), (Some(1), ""));
}

#[test]
fn the_usage_puts_the_lab_first() {
    Desk::new().run("check --help").expect(0, &["Usage: labs check <LAB> <PATH>... [OPTIONS]"]);
    Desk::new()
        .check_not_judged("typing", "name a lab and a solution: labs check twisty Twisty.java");
}
