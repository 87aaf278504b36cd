//! One snapshot for each format.

use insta::assert_snapshot;

use crate::support::{Desk, lacks_tool_for, solution};

/// `None` without Python.
fn report(arguments: &str) -> Option<String> {
    let desk = Desk::new();
    let right = solution("typing/handout.py");
    desk.write("class/right.py", &right);
    desk.write("class/=wrong.py", right.replace("    print()\n", "").replace("Try again", "No"));
    desk.write("class/empty/notes.txt", "");
    desk.write("class/.DS_Store", "");
    let arguments: Vec<&str> = arguments.split(' ').collect();
    (!lacks_tool_for("py")).then(|| String::from_utf8(desk.run(&arguments).stdout).unwrap())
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
