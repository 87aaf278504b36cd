//! Who gets a score, who needs attention, and what the instructor is told.

use super::support::earning;
use crate::desk::{Desk, can_confine};
use crate::tools::skip;

const EXPORT: &str = "\
Student,ID,Section,Lab 1 (501),Lab 2 (502)
Points Possible,,,7,7
Student 1,1,A,,
Student 2,2,A,,EX
";

#[test]
fn a_program_that_does_not_compile_is_graded() {
    let Some(desk) = Desk::with_lab_and_python() else { return };
    desk.write("class/a.py", "print(");
    desk.write("class/b/double.py", earning(7));
    desk.grade("class --out out").expect(0, &["Graded 2 of 2", "1 passed", "tidy style"]);
    assert_eq!(desk.column("score"), ["0", "7"]);
    assert_eq!(desk.column("builds"), ["fail", "pass"]);
    assert_eq!(desk.results(), ["feedback", "grades.csv", "index.html"]);
}

#[test]
fn a_program_that_may_be_too_new_for_this_machine_has_no_score() {
    let Some(desk) = Desk::with_lab_and_python() else { return };
    desk.write("class/a.py", "import math\nmath.function_of_the_future()");
    desk.grade("class --out out").expect(1, &["may need a newer", "function_of_the_future"]);
    assert_eq!(desk.column("score"), [""]);
}

#[test]
fn a_pass_that_asks_for_a_look_is_graded_and_shown_to_staff() {
    let Some(desk) = Desk::with_lab_and_python() else { return };
    desk.write("double.md", "+++\njudge = \"guess-simple\"\nrange = [1, 20]\n+++\n# Guess\n");
    let game = "import random\nsecret = random.randint(1, 20)\n\
                while (guess := int(input('? '))) != secret: print('Zig' if guess < secret else 'Zag')\n\
                print('Correct!')";
    desk.write("class/a.py", game);
    desk.grade("class --out out --only hints").expect(0, &["1 with a note that asks for a look"]);
    assert_eq!(desk.column("score"), ["1"]);
    let page = desk.read("out/index.html");
    assert!(page.split_once("id=\"checks\"").unwrap().0.contains("Zig"));
    assert!(!desk.read("out/feedback/a.txt").contains("by eye"));
}

#[test]
fn work_that_is_not_one_program_has_no_score() {
    let Some(desk) = Desk::with_lab_and_python() else { return };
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

#[test]
fn a_zero_that_other_files_might_lift_is_no_score() {
    let Some(desk) = Desk::with_lab_and_python() else { return };
    desk.write("Given.java", "");
    for (file, program) in [
        ("a/Given.java", Vec::new()),
        ("b/Helper.java", b"class Helper {}".to_vec()),
        ("c/main.py", b"print(".to_vec()),
        ("c/final.py", earning(7)),
        ("d/main.py", earning(0)),
        ("d/final.py", earning(7)),
        ("e/double.py", [b"import not_installed\n".to_vec(), earning(7)].concat()),
        ("f/double.py", earning(0)),
        ("g/double.py", earning(0)),
        ("g/final.rar", b"Rar!".to_vec()),
        ("h/double.py", b"{\\rtf1 print(2)}".to_vec()),
        ("i/double.py", [b"open('Prices.txt')\n".to_vec(), earning(7)].concat()),
        ("i/price.txt", Vec::new()),
    ] {
        desk.write(&format!("class/{file}"), program);
    }
    let causes = [
        "only Given.java",
        "no `main`",
        "not compile",
        "earns nothing",
        "'not_installed'",
        "Not all their files",
        "only double.py",
        "'Prices.txt'",
    ];
    desk.grade("class --out out --with Given.java").expect(1, &causes);
    assert_eq!(desk.column("score"), ["", "", "", "", "", "0", "", "", ""]);
}

#[cfg(unix)]
#[test]
fn a_program_for_windows_has_no_score() {
    let desk = Desk::with_lab();
    desk.write("class/a.c", "#include <conio.h>\nint main(void) {}");
    desk.write("class/b.c", "#include <stdio.h>\nint main(void) { int n; scanf_s(\"%d\", &n); }");
    desk.write("class/c.c", "int main(void) { return n; }");
    desk.grade("class --out out").expect(1, &["conio.h", "scanf_s needs Visual C++"]);
    assert_eq!(desk.column("score"), ["", "", "0"]);
}

#[test]
fn on_pipes_a_failure_of_a_program_that_reads_the_console_has_no_score() {
    let Some(desk) = Desk::with_lab_and_python() else { return };
    for (name, score) in [("a", 0), ("b", 7)] {
        desk.write(
            &format!("class/{name}.py"),
            [b"import getpass\n", &earning(score)[..]].concat(),
        );
    }
    desk.write("class/c.py", earning(0));
    desk.grade("class --out out --connection pipes")
        .expect(1, &["needs a console", "Run it by hand"]);
    assert_eq!(desk.column("score"), ["", "7", "0"]);
}

#[test]
fn a_class_of_zeros_is_remarked_on() {
    let Some(desk) = Desk::with_lab_and_python() else { return };
    desk.write("class/a.py", earning(0));
    desk.grade("class --out out").expect(0, &["1 scored 0", "Is this the right lab?"]);
    desk.write("class/b.py", earning(1));
    assert!(!desk.grade("class --out out --force").stdout.contains("the right lab"));
}

#[test]
fn another_assignments_column_is_filled_only_if_it_is_named() {
    let Some(desk) = Desk::with_lab_and_python() else { return };
    let stem = "class/Lab 3_u1_attempt_2025-10-01-18-31-00";
    desk.write(&format!("{stem}.txt"), "Name: Student 1 (u1)");
    desk.write(&format!("{stem}_double.py"), earning(7));
    desk.write(
        "export.csv",
        "Last Name,First Name,Username,Two [Total Pts: 7 Score] |2\n1,Student,u1,5",
    );
    let words = "class --out out --gradebook export.csv";
    desk.grade(words).expect(2, &["\"Lab 3\"", "--column \"Two\""]);
    desk.grade(&format!("{words} --column Two")).expect(0, &["replaced: Student 1 (5 to 7.00)"]);
    assert!(desk.read("out/index.html").contains("Student 1 (5 to 7.00)"));
}

#[test]
fn a_failure_without_an_earlier_attempts_files_is_shown_to_staff() {
    let Some(desk) = Desk::with_lab_and_python() else { return };
    for score in [0, 3, 7] {
        let attempt = |day| format!("class/{score}-9 - Student {score} - Sep {day}, 2015 803 PM");
        desk.write(&format!("{}/data.txt", attempt(1)), "");
        desk.write(&format!("{}/double.py", attempt(2)), earning(score));
    }
    desk.grade("class --out out").expect(1, &["Not all their files", "1 with a note that asks"]);
    assert_eq!(desk.column("score"), ["", "3", "7"]);
}

#[test]
fn a_denial_is_in_doubt_only_if_confined() {
    let Some(desk) = Desk::with_lab_and_python() else { return };
    desk.write("class/a.py", "raise PermissionError(13, 'Permission denied')");
    desk.grade("class --out out --unconfined").expect(0, &[]);
    if can_confine() {
        desk.grade("class --out out --force").expect(1, &["because it was confined", "Read it."]);
    }
}

#[test]
fn what_a_program_says_of_its_own_accord_is_no_cause_for_attention() {
    let Some(desk) = Desk::with_lab_and_python() else { return };
    let says = "print('Permission denied. No such file or directory. No space left on device')\n";
    desk.write("class/a.py", [says.as_bytes(), &earning(3)].concat());
    desk.write("class/b.py", "print('Permission denied' 'FileNotFound'");
    let confinement = if can_confine() { "" } else { " --unconfined" };
    desk.grade(&format!("class --out out{confinement}")).expect(0, &["Graded 2 of 2"]);
    assert_eq!(desk.column("score"), ["3", "0"]);
}

#[test]
fn feedback_keeps_a_compilers_line_that_looks_like_advice_for_staff() {
    let Some(desk) = Desk::with_lab_and_python() else { return };
    desk.write("class/a.py", "print('Done. Check by eye', --withdrawals");
    desk.grade("class --out out").expect(0, &[]);
    assert!(desk.read("out/feedback/a.txt").contains("print('Done. Check by eye', --withdrawals"));
}

#[cfg(unix)]
#[test]
fn a_missing_toolchain_is_told_once() {
    let desk = Desk::with_lab();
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
    let Some(desk) = Desk::with_lab_and_python() else { return };
    desk.write("export.csv", EXPORT);
    desk.write("class/student1_1_91_double.py", earning(1));
    desk.write("class/student3_3_93_double.py", earning(3));
    let ended = desk.grade("class --out out --gradebook export.csv --column 501");
    ended.expect(0, &["not in gradebook.csv: student3 (3)", "as they were: Student 2"]);
    assert_eq!(desk.column("score"), ["1", "3"]);
    assert!(desk.column("notes")[1].contains("no row"));
    assert!(desk.read("out/gradebook.csv").ends_with("(501)\nStudent 1,1,,,A,1.00\n"));
}

#[test]
fn a_student_whose_row_is_in_doubt_has_no_score() {
    let Some(desk) = Desk::with_lab_and_python() else { return };
    desk.write("export.csv", EXPORT);
    desk.write("class/student2_2_92_double.py", earning(7));
    desk.grade("class --out out --gradebook export.csv --column 502").expect(1, &["EX"]);
    assert_eq!(desk.column("score"), [""]);
    assert_eq!(desk.read("out/gradebook.csv").lines().count(), 1);
}

#[test]
fn mistakes_are_found_before_anything_is_written() {
    let desk = Desk::with_lab();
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
    let Some(desk) = Desk::with_lab_and_python() else { return };
    if !can_confine() {
        return skip("this system cannot confine");
    }
    desk.write("export.csv", EXPORT);
    desk.write("out/notes.txt", "notes");
    desk.write("lab/double.md", desk.read("double.md"));
    desk.write("library.txt", "");
    let own = "class/student1_1_91_double.py";
    let names = ["library.txt", "lab/double.md", "export.csv", "out/notes.txt", own];
    // It passes `small` if it can read only the first, and `large` if it can read all.
    let program = format!(
        "import os\nn, read = int(input()), ''\nfor name in {names:?}:\n    \
         try: open(os.environ['LD_LIBRARY_PATH'] + '/' + name); read += 'y'\n    \
         except OSError: read += 'n'\nprint(2 * n if (n, read) in [(1, 'ynnnn'), (52, 'yyyyy')] else n)\n"
    );
    desk.write(own, program);
    // This makes the desk a folder that may be read, so each of them must be hidden within it.
    let shell = "export LD_LIBRARY_PATH=\"$PWD\"; cd lab";
    let words = "../class --out ../out --force --gradebook ../export.csv --column 501";
    desk.grade_after(shell, words).expect(0, &[]);
    assert_eq!(desk.column("score"), ["1"]);
    desk.grade_after(shell, &format!("{words} --unconfined")).expect(0, &[]);
    assert_eq!(desk.column("score"), ["2"]);
}
