//! What `--out` and `--force` may and may not touch. The work is documents, which need no Python.

use super::support::zip;
use crate::desk::Desk;

const WORKSHEET: &str = "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\nParticipant 1,Student 1,,7,-\n";

/// Makes a desk with a Moodle download and its worksheet, and another download in `class`.
fn desk() -> Desk {
    let desk = Desk::with_lab();
    desk.write("moodle.zip", zip(&[("Student 1_1_assignsubmission_file/a.pdf", vec![0])]));
    desk.write("export.csv", WORKSHEET);
    desk.write("class/other.pdf", "%PDF");
    desk
}

/// Checks that grading is refused with `message`, and changes nothing.
#[track_caller]
fn check_refused(desk: &Desk, words: &str, message: &str) {
    let before = desk.snapshot(".");
    desk.grade(words).expect(2, &[message]);
    assert!(desk.snapshot(".") == before);
}

#[test]
fn force_replaces_all_the_results_and_nothing_else() {
    let desk = desk();
    desk.grade("moodle.zip --out out --gradebook export.csv").expect(1, &[]);
    let all = ["feedback", "feedback.zip", "gradebook.csv", "grades.csv", "index.html"];
    assert_eq!(desk.results(), all);
    desk.write("out/notes.txt", "mine");

    check_refused(&desk, "class --out out", "--force");
    check_refused(&desk, "class --out new/../out", "--force");
    desk.grade("class --out out --force").expect(1, &[]);
    assert_eq!(desk.results(), ["feedback", "grades.csv", "index.html", "notes.txt"]);
    assert_eq!(desk.list("out/feedback"), ["other.txt"]);
}

#[test]
fn the_inputs_may_lie_beside_the_results() {
    let desk = desk();
    desk.grade("moodle.zip --out . --gradebook export.csv --force").expect(1, &[]);
    assert_eq!(desk.read("export.csv"), WORKSHEET);
    assert!(desk.path("moodle.zip").exists() && desk.path("gradebook.csv").exists());
}

#[test]
fn no_input_is_ever_replaced() {
    let desk = desk();
    desk.write("out/gradebook.csv", WORKSHEET);
    desk.write("out/feedback/a.txt", "an essay");
    std::fs::copy(desk.path("moodle.zip"), desk.path("out/feedback.zip")).unwrap();
    for inputs in ["moodle.zip --gradebook out/gradebook.csv", "out/feedback.zip", "out/feedback"] {
        check_refused(&desk, &format!("{inputs} --out class/../out --force"), "would replace");
    }
}

#[test]
fn force_keeps_what_was_edited_or_added_and_says_where() {
    let desk = desk();
    desk.grade("class --out out").expect(1, &[]);
    let own = ["feedback/mine.txt", "feedback/other.txt", "gradebook.csv"];
    for name in own {
        desk.write(&format!("out/{name}"), name);
    }
    desk.grade("class --out out --force").expect(1, &["kept in out", "earlier-1."]);
    assert_eq!(desk.results(), ["earlier-1", "feedback", "grades.csv", "index.html"]);
    assert_eq!(desk.list("out/earlier-1"), ["feedback", "gradebook.csv"]);
    for name in own {
        assert_eq!(desk.read(&format!("out/earlier-1/{name}")), name);
    }
}

#[test]
fn what_only_has_the_name_of_a_result_is_kept() {
    for name in ["index.html", "feedback", "feedback/old/a.txt", "grades.csv/a.txt"] {
        let desk = desk();
        desk.write(&format!("out/{name}"), "mine");
        desk.grade("class --out out --force").expect(1, &["earlier-1"]);
        assert_eq!(desk.read(&format!("out/earlier-1/{name}")), "mine");
    }
}

#[test]
fn results_cannot_go_inside_the_download() {
    let desk = desk();
    for out in ["class", "class/results", "class/new/results", "new/../class/results"] {
        check_refused(&desk, &format!("class --out {out} --force"), "outside it");
    }
}
