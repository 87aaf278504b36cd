//! Java as IDEs lay it out, and as course sites rename it.

use crate::desk::Desk;
use crate::report::{check_fails, check_notes, check_passes, check_prints};

/// One project has all of these, since each run of javac is slow.
#[test]
fn a_module_with_tests_runs_headless_in_utf8_and_says_nothing_of_outside_options() {
    let Some(desk) = Desk::with_tool_for("java") else { return };
    let program = r#"package lab;
        public class Squares { public static void main(String[] arguments) {
            System.out.println("Größe " + System.getProperty("outside")
                + " " + System.getProperty("java.awt.headless")
                + " " + (Squares.class.getResource("/words.txt") != null));
        } }"#;
    desk.write("work/src/main/java/lab/Squares.java.txt", program);
    desk.write("work/src/main/java/module-info.java", "module lab {}");
    desk.write("work/src/main/resources/words.txt", "");
    desk.write("work/src/test/java/Checks.java", "class Checks extends Missing {}");
    desk.write("work/test/SquaresTest.java", "import org.junit.Test; class SquaresTest {}");
    let mut command = desk.command("check squares work");
    command.env("LC_ALL", "C").env("JAVA_TOOL_OPTIONS", "-Doutside='a b'");
    let submission = desk.report(&mut command);
    check_prints(&submission, "Größe a b true true");
    let text = submission.to_string();
    assert!(!text.contains("does not compile"), "{submission:#}");
    assert!(cfg!(windows) || !text.contains("Picked up"), "{submission:#}");
}

#[test]
fn a_missing_package_line_is_found_in_the_students_file() {
    let Some(desk) = Desk::with_tool_for("java") else { return };
    desk.write("mine-2.java", "class Game { Die die; public static void main(String[] a) {} }");
    desk.write("Die.java", "package lab; public class Die { void main() {} }");
    let submission = desk.judge("yahtzee mine-2.java --with Die.java");
    let advice = "mine-2.java: the line `package lab;` is missing, which Die.java has.";
    check_fails(&submission, "builds", &format!("{advice}\nmine-2.java:1: error"));
}

#[test]
fn a_program_that_needs_a_console_passes_on_a_terminal_and_is_told_why_on_pipes() {
    let Some(desk) = Desk::with_tool_for("java") else { return };
    desk.write("echo.md", "# Echo\n## Doubles\n```run\nNumber: «4»\n{8}\n```\n");
    let program = r#"class Echo { public static void main(String[] a) {
        System.out.println(2 * Integer.parseInt(System.console().readLine("Number: ")));
    } }"#;
    desk.write("Echo.java", program);
    if cfg!(unix) {
        let submission = desk.judge("echo.md Echo.java");
        check_passes(&submission);
        assert_eq!(submission["notes"].to_string(), "[]");
    }
    let submission = desk.judge("echo.md Echo.java --connection pipes");
    check_notes(&submission, "System.console() needs a console");
}
