//! Quick runs save processes, and change no verdict.

use serde_json::Value;

use crate::check::solutions::{check_fault, solution};
use crate::desk::Desk;
use crate::report::{check_fails, check_passes};

/// Writes a lab in which each number from 1 to 20 is to be doubled.
fn write_lab(desk: &Desk) {
    let mut lab = "+++\ntimeout = 2\n+++\n".to_owned();
    for number in 1..=20 {
        let double = 2 * number;
        lab += &format!("# Run {number}\n```run\nNumber: «{number}»\nTwice: {{{double}}}\n```\n");
    }
    desk.write("lab.md", lab);
}

/// Gives the report on a Python program that does `first`, and then doubles `n`.
///
/// It must be the report that fresh runs alone give.
#[track_caller]
fn judge_python(first: &str) -> Option<Value> {
    let desk = Desk::with_tool_for("py")?;
    write_lab(&desk);
    let start = "import sys\nn = int(input('Number: '))\nis_fork = sys._getframe().f_back";
    desk.write("main.py", format!("{start}\n{first}\nprint('Twice:', 2 * n)"));
    let report = desk.judge("lab.md main.py");
    assert_eq!(report, desk.judge("lab.md main.py --fresh"));
    Some(report)
}

#[cfg(unix)]
#[test]
fn a_python_program_starts_two_interpreters() {
    let Some(desk) = Desk::with_tool_for("py") else { return };
    write_lab(&desk);
    let log = desk.path("log");
    let main = format!(
        "import os\nprint(os.environ['LAB_CHECK_RUN'], file=open({log:?}, 'a'), flush=True)\n\
         print('Twice:', 2 * int(input('Number: ')))"
    );
    desk.write("main.py", main);
    check_passes(&desk.judge("lab.md main.py"));
    assert_eq!(desk.read("log").lines().collect::<std::collections::HashSet<_>>().len(), 2);
}

#[cfg(unix)]
#[test]
fn a_java_program_starts_two_jvms_and_one_more_for_a_wrong_run() {
    let Some(desk) = Desk::with_tool_for("java") else { return };
    write_lab(&desk);
    let main = r#"public class Main { public static void main(String[] words) {
        System.out.print("Number: ");
        int n = new java.util.Scanner(System.in).nextInt();
        System.out.println("Twice: " + (2 * n + 0 / (n - 7))); } }"#;
    desk.write("Main.java", main);
    desk.write("logs/empty", "");
    let logs = desk.path("logs/%p");
    let options =
        format!("-XX:+UnlockDiagnosticVMOptions -XX:+LogVMOutput -XX:LogFile={}", logs.display());
    let mut command = desk.command("check lab.md Main.java");
    let report = desk.report(command.env("JAVA_TOOL_OPTIONS", options));
    check_fails(&report, "run-7", "ArithmeticException");
    // Besides those three there are a spare, two of javac's at most, and a trial of the options.
    assert!((4..=8).contains(&desk.list("logs").len()), "{:?}", desk.list("logs"));
    assert_eq!(report, desk.judge("lab.md Main.java --fresh"));
}

#[test]
fn a_helper_is_not_taken_for_a_process_that_the_program_left() {
    let Some(desk) = Desk::with_tool_for("py") else { return };
    write_lab(&desk);
    for student in 0..20 {
        desk.write(&format!("class/{student}.py"), "print('Twice:', 2 * int(input('Number: ')))");
    }
    let run = desk.run("check lab.md --each class --unconfined --jobs 8");
    run.expect(0, &["20 of 20"]);
    assert!(!run.stdout.contains("note"), "{}", run.stdout);
}

#[test]
fn what_goes_wrong_only_in_a_fork_fails_nothing() {
    for fault in ["n = 0", "raise ValueError", "import os; os.kill(os.getppid(), 9)"] {
        judge_python(&format!("if is_fork and n == 7: {fault}")).inspect(check_passes);
    }
    judge_python("while is_fork and n == 7: pass").inspect(check_passes);
}

#[test]
fn a_program_that_is_right_only_in_a_fork_fails() {
    let Some(report) = judge_python("if not is_fork: print('Hello.'); n *= n != 7") else { return };
    check_fails(&report, "run-7", "14");
}

// Elsewhere a loop that prints nothing looks like waiting.
#[cfg(target_os = "linux")]
#[test]
fn an_endless_run_fails_as_a_fresh_one_does() {
    for (fault, cause) in [("pass", "ran for 2 s"), ("print('more' * 99)", "without end")] {
        let Some(report) = judge_python(&format!("while n == 7: {fault}")) else { return };
        check_fails(&report, "run-7", cause);
    }
}

#[test]
fn one_secret_too_many_is_found() {
    // Its chance is raised, so that this test never fails by luck.
    let edit = ("random.randint(-50, 50)", "min(random.randint(-50, 53), 51)");
    check_fault("guess-simple/handout.py", &[edit], "range", "The secret was 51");
}

#[test]
fn a_java_game_that_plays_once_has_its_range_proven() {
    let Some(desk) = Desk::with_tool_for("java") else { return };
    let game = solution("guess/Lab4d.java");
    let (once, _) = game.split_once("answer = ask(").unwrap();
    desk.write("Lab4d.java", format!("{once} }} while (false); }} }}"));
    let report = desk.judge("guess Lab4d.java");
    check_fails(&report, "replay", "play again");
    assert_eq!(report["notes"], Value::Array(Vec::new()));
}
