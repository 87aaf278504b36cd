//! Rules for the code, through each command. lab-code's tests have the constructs and the style.

use serde_json::Value;

use crate::desk::{Desk, can_confine};
use crate::report::{check_fails, check_notes, check_passes, ids};
use crate::student::Student;

const RULES: &str = r#"
[[rule]]
id = "loops"
title = "uses a loop, and no break"
points = 2
needs = { loop = 1 }
forbids = ["break"]

[[rule]]
title = "Adds it up"
forbids = ["sum($$$)"]
"#;
const RUN: &str =
    "# Total\n```run\nUp to: «4»\nTotal: {10}\n```\n```run\nUp to: «5»\nTotal: {15}\n```\n";
const WITH_A_LOOP: &str = "total = 0\nfor n in range(int(input('Up to: ')) + 1):\n    total += n\nprint('Total:', total)\n";
const WITH_SUM: &str = "print('Total:', sum(range(int(input('Up to: ')) + 1)))\n";

/// Makes a desk with `loop.py`, `short.py`, and `total.md` with these `settings` before its rules.
fn desk_with(settings: &str) -> Option<Desk> {
    let desk = Desk::with_tool_for("py")?;
    desk.write("loop.py", WITH_A_LOOP);
    desk.write("short.py", WITH_SUM);
    desk.write("total.md", format!("+++\n{settings}\n{RULES}+++\n{RUN}"));
    Some(desk)
}

/// Gives a report's score and the most that it could be.
fn score(report: &Value) -> String {
    format!("{}/{}", report["score"], report["max_score"])
}

#[test]
fn a_rule_is_a_check_with_points_that_can_be_chosen_and_skipped() {
    let Some(desk) = desk_with("") else { return };
    assert_eq!(score(&desk.judge("total.md loop.py")), "4/4");
    let report = desk.judge("total.md short.py");
    assert_eq!(ids(&report, "fail"), ["loops", "adds-it-up"]);
    assert_eq!(score(&report), "1/4");
    let report = desk.judge("total.md short.py --skip loops");
    check_fails(&report, "adds-it-up", "There is one in short.py, line 1:\n| print('Total:', sum(");
    assert_eq!(score(&report), "1/2");
    assert_eq!(score(&desk.judge("total.md loop.py --only loops")), "2/2");
}

#[test]
fn a_program_that_does_not_compile_earns_nothing_by_rules() {
    let Some(desk) = desk_with("") else { return };
    desk.write("broken.py", "for n in");
    let report = desk.judge("total.md broken.py --only adds-it-up");
    assert_eq!((ids(&report, "fail"), score(&report)), (vec!["builds"], "0/1".to_owned()));
}

#[test]
fn without_source_a_rule_asks_for_a_look() {
    let Some(desk) = desk_with("") else { return };
    let python = if cfg!(windows) { "python" } else { "python3" };
    let report = desk.run(&format!("check total.md --format json -- {python} short.py")).json();
    check_passes(&report["submissions"][0]);
    check_notes(&report["submissions"][0], "loops: there is no source to read, so check by eye");
}

#[test]
fn code_is_shown_as_text() {
    let Some(desk) = desk_with("") else { return };
    desk.write("short.py", WITH_SUM.replace('\n', " # \x1b[2J\n"));
    desk.run("check total.md short.py").expect(1, &[r"# \u{1b}[2J"]);
}

#[test]
fn the_task_states_the_rules_and_verify_holds_the_reference_to_them() {
    let Some(desk) = desk_with("reference = 'short.py'") else { return };
    let stated = "- uses a loop, and no break\n  - It must have at least one loop.\n  \
                  - It must have no `break` out of a loop.\n- Adds it up\n  - It must have no use of `sum(…)`.\n";
    desk.run("handout show total.md").expect(0, &[stated]);
    desk.run("handout verify total.md").expect(1, &["passes 1 of 3 checks", "short.py, line 1"]);

    let Some(desk) = desk_with("reference = 'loop.py'\nwrong = ['short.py']") else { return };
    desk.run("handout verify total.md").expect(0, &["short.py fails loops, adds-it-up"]);
}

#[test]
fn the_starter_counts_neither_for_the_instructor_nor_in_the_students_folder() {
    let Some(desk) = desk_with("starter = 'start'") else { return };
    desk.run("check total.md loop.py").expect_error(2, "could not read");
    desk.write("start/total.py", "while True:\n    top = input('Up to: ')\n    if top: break\n");
    desk.run("new total.md").expect(0, &[]);
    assert!(desk.read("total/task.md").contains("at least one loop"));

    let untouched = desk.judge("total.md total --only adds-it-up");
    check_fails(&untouched, "adds-it-up", "no code of your own");

    let given = desk.read("total/total.py");
    desk.write("total/total.py", format!("{given}print('Total:', int(top) * (int(top) + 1) // 2)"));
    for lab in ["total.md", "total/lab.md"] {
        let report = desk.judge(&format!("{lab} total"));
        check_fails(
            &report,
            "loops",
            "You wrote none in total.py.\nWhat the starter gave does not count.",
        );
        assert!(!report.to_string().contains("allows no"), "{report:#}");
    }
}

#[test]
fn rules_read_what_a_driver_calls_as_it_was_handed_in() {
    let Some(desk) = Desk::with_tool_for("c") else { return };
    let rule = "[[rule]]\nid = 'own'\ntitle = 'has two functions'\nneeds = { function = 2 }\nforbids = ['loop']";
    desk.write("lab.md", format!("+++\n{rule}\n+++\n# Twice\n```run main=driver.c\n{{8}}\n```"));
    desk.write("driver.c", "#include <stdio.h>\nint twice(int);\nint main() { for (;;) return !printf(\"%d\", twice(4)); }");
    desk.write("work/twice.c", "int twice(int n) { return 2 * n; }\nint main() {}");
    let report = desk.judge("lab.md work --only own");
    check_fails(&report, "own", "You wrote only 1 in twice.c.");
    assert!(!report.to_string().contains("allows no"), "{report:#}");
}

#[test]
fn every_file_that_is_linked_counts_and_another_program_does_not() {
    let Some(desk) = Desk::with_tool_for("cpp") else { return };
    desk.write("lab.md", "+++\n[[rule]]\ntitle = 'loops'\nneeds = { loop = 3 }\n+++\n");
    desk.write("work/pets.h", "struct Cat { void run(); }; struct Horse { void run(); };");
    desk.write("work/main.cpp", "#include \"pets.h\"\nint main() {}");
    for pet in ["Cat", "Horse"] {
        desk.write(
            &format!("work/{pet}.cpp"),
            format!("#include \"pets.h\"\nvoid {pet}::run() {{ for (;;); }}"),
        );
    }
    desk.write("work/draft.cpp", "int main() { for (;;); }");
    check_fails(&desk.judge("lab.md work"), "loops", "You wrote only 2 in");
}

#[test]
fn a_cargo_projects_modules_and_library_count_and_its_other_programs_do_not() {
    let Some(desk) = Desk::with_tool_for("rs") else { return };
    desk.write("lab.md", "+++\n[[rule]]\ntitle = 'loops'\nneeds = { loop = 3 }\n+++\n");
    desk.write(
        "work/Cargo.toml",
        "package = { name = 'kit', version = '0.1.0', edition = '2021' }",
    );
    desk.write("work/src/main.rs", "mod spin; fn main() { spin::main(); kit::main() }");
    for file in ["spin.rs", "lib.rs", "bin/other.rs"] {
        desk.write(&format!("work/src/{file}"), "pub fn main() { loop {} }");
    }
    check_fails(&desk.judge("lab.md work"), "loops", "You wrote only 2 in");
}

#[test]
fn a_built_in_labs_rules_are_off_without_code() {
    let Some(desk) = Desk::with_tool_for("py") else { return };
    desk.write("squares.py", "print(1+1)");
    let plain = desk.run("check squares squares.py");
    plain.expect(
        1,
        &["check by eye: the rules for the code (loops, style), unless you add --code."],
    );
    assert!(!plain.stdout.contains("nested"), "{}", plain.stdout);
    desk.run("check squares squares.py --only loops").expect_error(2, "without --code");

    desk.write("copy.md", desk.run("handout show squares --source").stdout);
    desk.write("variant.md", "+++\njudge = 'squares'\n+++\n");
    let most = desk.judge("squares squares.py")["max_score"].as_f64().unwrap();
    for lab in ["squares", "copy.md", "variant.md"] {
        assert_eq!(desk.judge(&format!("{lab} squares.py"))["max_score"], most);
        let report = desk.judge(&format!("{lab} squares.py --code"));
        assert_eq!(report["max_score"], most + 2.0);
        assert_eq!(ids(&report, "fail"), ["draws", "loops", "style"]);
    }
}

#[test]
fn the_guessing_lab_counts_its_do_while_loops() {
    let Some(student) = Student::solve("guess", "java") else { return };
    check_passes(&student.judge("--only loops"));
    student.edit(&[
        ("do {\n                    System.out.print(\"What", "{ System.out.print(\"What"),
        ("} while (!isNumber);", "}"),
    ]);
    check_fails(
        &student.judge("--only loops"),
        "loops",
        "at least 4 do-while loops.\nYou wrote only 3",
    );
}

#[test]
fn a_labs_own_check_keeps_an_id_that_its_judges_rule_has() {
    let Some(desk) = Desk::with_tool_for("py") else { return };
    desk.write("lab.md", "+++\njudge = 'squares'\n+++\n# Loops\n```run\n{2}\n```");
    desk.write("two.py", "print(2)");
    check_passes(&desk.judge("lab.md two.py --code --only loops --only style"));

    desk.write(
        "lab.md",
        "+++\njudge = 'squares'\n[[rule]]\ntitle = 'Builds'\nforbids = ['loop']\n+++\n",
    );
    desk.run("check lab.md two.py").expect_error(2, "reports already use the id `builds`");
}

#[test]
fn grading_counts_rules_and_points_for_them_alone_hide_no_doubt() {
    let Some(desk) = desk_with("file-names = ['Total']") else { return };
    desk.write("class/ada.py", WITH_A_LOOP);
    desk.write("class/bo.py", WITH_SUM);
    desk.write("class/cy/total.py", "print()");
    desk.write("class/cy/mine.py", WITH_A_LOOP);
    let confinement = if can_confine() { "" } else { " --unconfined" };
    desk.run(&format!("grade total.md class --out out{confinement}"))
        .expect(1, &["total.py was checked, and not mine.py"]);
    let grades = desk.read("out/grades.csv");
    assert!(grades.lines().next().unwrap().contains("total,loops,adds-it-up"), "{grades}");
    assert!(desk.read("out/feedback/bo.txt").contains("| print('Total:', sum("));
}
