//! Programs and machines that only Windows has.

use std::{env, fs};

use serde_json::Value;

use crate::desk::Desk;
use crate::report::{check_notes, check_passes, check_prints, has_note};
use crate::support::finish;

/// Judges the `program` in `file` against a lab of one sample `run`, unless its compiler is missing.
fn judge(file: &str, program: &str, run: &str) -> Option<Value> {
    let desk = Desk::with_tool_for(file)?;
    desk.write("lab.md", format!("# Echo\n```run\n{run}\n```"));
    desk.write(file, format!("#include <stdio.h>\n{program}"));
    Some(desk.judge(&format!("lab.md {file}")))
}

#[test]
fn getch_reads_one_key_and_keeps_the_window_open_and_takes_no_name() {
    let program = r#"#include <conio.h>
        int open = 1;
        int main(void) {
            char line[9];
            do {
                printf("Word: ");
                printf("You said %s", fgets(line, 9, stdin));
                printf("Again? ");
            } while (_getch() == 'y');
            getch();
        }"#;
    let run = "Word: «ab»\n{said ab}\nAgain? «y»\nWord: «cd»\n{said cd}\nAgain? «n»";
    for submission in ["a.c", "a.cpp"].iter().filter_map(|file| judge(file, program, run)) {
        check_passes(&submission);
        assert!(!has_note(&submission, "console"), "{submission:#}");
    }
}

#[test]
fn getch_reads_a_number_up_to_enter_though_its_header_is_missing() {
    let program = r#"int main(void) {
            int key, number = 0;
            printf("Number: ");
            while ((key = getch()) != '\r') number = 10 * number + key - '0';
            printf("Twice: %d\n", 2 * number);
        }"#;
    judge("a.c", program, "Number: «4»\nTwice: {8}").inspect(check_passes);
}

#[test]
fn a_failure_with_kbhit_says_that_it_needs_a_console() {
    let program = "#include <conio.h>\nint main(void) { puts(\"8\"); while (!kbhit()); }";
    judge("a.c", program, "{8}").inspect(|submission| check_notes(submission, "needs a console"));
}

#[test]
fn a_compiler_that_has_no_maths_library_is_not_asked_for_one() {
    let Some(desk) = Desk::with_tool_for("c") else { return };
    // As clang for Visual C++ does.
    desk.write("bin/cc.bat", "@for %%a in (%*) do @if \"%%a\"==\"-lm\" exit /b 1\r\n@gcc %*\r\n");
    desk.write("a.c", "#include <stdio.h>\nint main() { puts(\"built\"); }");
    let path = format!("{};{}", desk.path("bin").display(), env::var("PATH").unwrap());
    check_prints(&desk.report(desk.command("check squares a.c").env("PATH", path)), "built");
}

#[test]
fn a_temporary_folder_that_java_cannot_name_is_never_the_students_fault() {
    let Some(desk) = Desk::with_tool_for("java") else { return };
    desk.write("lab.md", "# Say\n```run\n{8}\n```");
    desk.write(
        "A.java",
        "class A { public static void main(String[] a) { System.out.print(8); } }",
    );
    fs::create_dir(desk.path("张伟")).unwrap();
    let run = finish(desk.command("check lab.md A.java").env("TMP", desk.path("张伟")));
    // It passes where the machine's code page has those letters.
    assert!(run.status == Some(0) || run.stderr.contains("setting TMP"), "{run:?}");
}
