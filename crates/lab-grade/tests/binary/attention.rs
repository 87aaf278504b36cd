//! Who gets a score, who needs attention, and what the instructor is told.

use crate::support::{Desk, can_confine, earning, skip};

const EXPORT: &str = "\
Student,ID,Section,Lab 1 (501),Lab 2 (502)
Points Possible,,,7,7
Student 1,1,A,,
Student 2,2,A,,EX
";

#[test]
fn a_program_that_does_not_compile_is_graded() {
    let Some(desk) = Desk::with_python() else { return };
    desk.write("class/a.py", "print(");
    desk.write("class/b/double.py", earning(7));
    desk.grade("class --out out").expect(0, &["Graded 2 of 2", "1 passed", "tidy style"]);
    assert_eq!(desk.column("score"), ["0", "7"]);
    assert_eq!(desk.column("builds"), ["fail", "pass"]);
    assert_eq!(desk.list("out"), ["feedback", "grades.csv", "index.html"]);
}

#[test]
fn work_that_is_not_one_program_has_no_score() {
    let Some(desk) = Desk::with_python() else { return };
    desk.write("class/a/one.py", earning(7));
    desk.write("class/a/two.py", earning(3));
    desk.write("class/b.rb", "puts gets.to_i * 2");
    std::fs::create_dir(desk.path("class/c")).unwrap();
    let ended = desk.grade("class --out out");
    ended.expect(1, &["Graded 0 of 3", "one.py, two.py", "enter the score on the site"]);
    assert!(!ended.stdout.contains("--with") && !ended.stdout.contains("-- ruby"), "{ended:?}");
    assert_eq!(desk.column("status"), ["attention"; 3]);
    assert_eq!(desk.column("score"), [""; 3]);
    assert!(desk.read("out/feedback/a.txt").contains("This is not a zero."));
}

#[cfg(unix)]
#[test]
fn a_missing_toolchain_is_told_once() {
    let desk = Desk::new();
    for number in 1..=12 {
        desk.write(&format!("class/{number:02}.py"), earning(7));
    }
    let ended = desk.grade_after("export PATH=/nowhere", "class --out out");
    ended.expect(1, &["10; and 2 more", "grade again"]);
    assert_eq!(ended.stdout.matches("not installed").count(), 1, "{ended:?}");
    assert_eq!(desk.column("score"), [""; 12]);
}

#[test]
fn a_student_without_a_row_keeps_their_score_and_is_listed() {
    let Some(desk) = Desk::with_python() else { return };
    desk.write("export.csv", EXPORT);
    desk.write("class/student1_1_91_double.py", earning(1));
    desk.write("class/student3_3_93_double.py", earning(3));
    let ended = desk.grade("class --out out --gradebook export.csv --column 501");
    ended.expect(0, &["not in gradebook.csv: student3 (3)", "as they were: Student 2"]);
    assert_eq!(desk.column("score"), ["1", "3"]);
    assert!(desk.column("notes")[1].contains("no row"));
    assert_eq!(desk.read("out/gradebook.csv"), EXPORT.replace("1,A,,", "1,A,1.00,"));
}

#[test]
fn a_student_whose_row_is_in_doubt_has_no_score() {
    let Some(desk) = Desk::with_python() else { return };
    desk.write("export.csv", EXPORT);
    desk.write("class/student2_2_92_double.py", earning(7));
    desk.grade("class --out out --gradebook export.csv --column 502").expect(1, &["EX"]);
    assert_eq!(desk.column("score"), [""]);
    assert_eq!(desk.read("out/gradebook.csv"), EXPORT);
}

#[test]
fn mistakes_are_found_before_anything_is_written() {
    let desk = Desk::new();
    desk.write("export.csv", EXPORT);
    desk.write("class/student9_9_99_double.py", earning(7));
    for (words, message) in [
        ("missing.zip --out out", "missing.zip"),
        ("export.csv --out out", "not a zip"),
        ("class", "--out"),
        ("class --out out --skip nothing", "no check"),
        ("class --out out --with missing.py", "missing.py"),
        ("class --out out --column 501", "--gradebook"),
        ("class --out out --gradebook missing.csv", "missing.csv"),
        ("class --out out --gradebook export.csv", "\"Lab 1\", \"Lab 2\""),
        ("class --out out --gradebook export.csv --column 501", "none of the download's students"),
        ("class --out export.csv/out", "export.csv"),
    ] {
        desk.grade(words).expect(2, &[message]);
        assert_eq!(desk.list("."), ["class", "double.md", "export.csv"]);
    }
}

#[test]
fn a_submission_can_read_the_instructors_files_only_if_unconfined() {
    let Some(desk) = Desk::with_python() else { return };
    if !can_confine() {
        return skip("this system cannot confine");
    }
    desk.write("export.csv", EXPORT);
    desk.write("out/notes.txt", "notes");
    let own = "class/student1_1_91_double.py";
    let paths = ["double.md", "export.csv", "out/notes.txt", own].map(|name| desk.path(name));
    // It passes `small` if it can read none of them, and `large` if it can read all.
    let program = format!(
        "n, read = int(input()), 0\nfor path in {paths:?}:\n    try: open(path); read += 1\n    \
         except OSError: pass\nprint(2 * n if (n, read) in [(1, 0), (52, 4)] else n)\n"
    );
    desk.write(own, program);
    let words = "class --out out --force --gradebook export.csv --column 501";
    desk.grade(words).expect(0, &[]);
    assert_eq!(desk.column("score"), ["1"]);
    desk.grade(&format!("{words} --unconfined")).expect(0, &[]);
    assert_eq!(desk.column("score"), ["2"]);
}
