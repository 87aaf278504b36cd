use crate::testing::{check_replies, failure, judge_answers, marks};

const TRIANGLE: &str = "«2»\n|  *\n| ***";

#[test]
fn a_picture_is_exact_apart_from_trailing_spaces() {
    let passing = [
        " *\n***",
        " *  \n*** ",
        "Here:\n\n *\n***\n\nBye",
        "=====\n *\n***\n=====",
        "************\n *\n***",
    ];
    let failing = ["*\n***", " *\n\n***", " *\n****", " *", "Here: *\n***", " #\n###"];
    check_replies(TRIANGLE, &passing, &failing);
    check_replies("«2»\n| a\tb\n|\n| c", &["a       b\n\nc"], &["a b\n\nc", "a\tb\nc"]);
}

#[test]
fn a_picture_has_no_row_too_many() {
    check_replies(TRIANGLE, &[], &[" *\n***\n*****", "*\n *\n***"]);
    check_replies("«2»\n| 1\n| 1 2", &["1\n1 2\nDone 2"], &["1\n1 2\n1 2 3"]);
    check_replies("«2»\n| A\n| AB", &["A\nAB\nAll done"], &["A\nAB\nABC"]);
    check_replies("«2»\n|  *\n| ***\n...", &[" *\n***\n*****"], &["*\n *\n***"]);
}

#[test]
fn another_runs_line_is_a_rival() {
    let runs = ["«1»\n| YES", "«2»\n| NO"];
    assert_eq!(marks(&judge_answers(&runs, |_| "YES".into())), "+-");
    assert_eq!(marks(&judge_answers(&runs, |_| "YES\n\nNO".into())), "--");
}

#[test]
fn a_failure_shows_the_picture_and_the_first_wrong_row() {
    assert_eq!(
        failure(TRIANGLE, "Here:\n *\n**"),
        "After «2» was typed, the program should print exactly:\n|  *\n| ***\nRow 2 should be \"***\", but is \"**\"."
    );
}
