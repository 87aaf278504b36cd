//! Programs that do not end well. `Desk` checks that no temporary file is left by any of them.

use crate::support::{Desk, check_fails, check_passes, lacks_tool_for, solution};

/// Judges a correct Twisty that runs `first` before anything else.
fn judge(desk: &Desk, first: &str, options: &[&str]) -> serde_json::Value {
    desk.write("twisty.py", format!("{first}\n{}", solution("twisty/handout.py")));
    desk.judge(&[&["twisty", "twisty.py"], options].concat())
}

#[test]
fn endless_output() {
    if lacks_tool_for("py") {
        return;
    }
    for connection in ["watched", "pipes"] {
        let submission = judge(
            &Desk::new(),
            "while True: print('x' * 999, end='')",
            &["--connection", connection],
        );
        check_fails(&submission, "odd-width", "printed without end");
        assert!(submission.to_string().len() < 5000);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_hang() {
    if lacks_tool_for("py") {
        return;
    }
    for hang in ["while True: pass", "import time; time.sleep(1000)"] {
        check_fails(
            &judge(&Desk::new(), hang, &["--timeout", "0.3"]),
            "odd-width",
            "ran for 0.3 s",
        );
    }
}

/// With so long a limit, telling from silence that it waits would take minutes.
#[cfg(target_os = "linux")]
#[test]
fn an_event_loop_is_seen_to_wait_though_not_while_it_works() {
    if lacks_tool_for("js") {
        return;
    }
    let desk = Desk::new();
    let tutor = r#"
        const keyboard = require("readline/promises").createInterface(process.stdin, process.stdout);
        (async () => {
            console.log("TUTOR\n~~~~~\n");
            let attempts = 0;
            for (let right = 0; right < 2; attempts++) {
                const isRight = (await keyboard.question("Type 'Fred': ")) === "Fred";
                await new Promise((done) => require("crypto").pbkdf2("a", "b", 9999, 8, "sha1", done));
                console.log(isRight ? "Correct!" : "Try again");
                right += isRight;
            }
            console.log(`You took ${attempts} attempts.\nBYE\n~~~\n`);
            keyboard.close();
        })();"#;
    desk.write("tutor.js", tutor);
    check_passes(&desk.judge(&["typing", "tutor.js", "--timeout", "600"]));
}

#[cfg(unix)]
#[test]
fn a_crash() {
    if lacks_tool_for("py") {
        return;
    }
    check_fails(
        &judge(&Desk::new(), "import os; os.kill(os.getpid(), 11)", &[]),
        "odd-width",
        "SIGSEGV",
    );
}

#[test]
fn a_crash_in_c_or_c_plus_plus_is_named() {
    for (file, fault, on_unix, on_windows) in [
        ("a.c", "*(volatile int *)0 = 1;", "SIGSEGV", "a bad pointer"),
        ("a.cpp", "throw 1;", "SIGABRT", "terminate called"),
    ] {
        if lacks_tool_for(file) {
            continue;
        }
        let desk = Desk::new();
        desk.write(file, format!("int main() {{ {fault} }}"));
        let cause = if cfg!(windows) { on_windows } else { on_unix };
        check_fails(&desk.judge(&["twisty", file]), "odd-width", cause);
    }
}

#[test]
fn strange_bytes_and_escapes_are_noted_and_kept_out_of_the_report() {
    if lacks_tool_for("py") {
        return;
    }
    let desk = Desk::new();
    let noise = r"import os; os.write(1, b'\x1b[2J\x1b[31mcaf\xe9\x08\xc2\x9b\n')";
    let submission = judge(&desk, noise, &[]);
    check_passes(&submission);
    let notes = submission["notes"].to_string();
    assert!(notes.contains("not UTF-8") && notes.contains("escape sequences"));

    desk.write("noise.py", noise);
    let report = String::from_utf8(desk.run(&["twisty", "noise.py"]).stdout).unwrap();
    assert!(report.contains("caf\u{fffd}\\u{8}\\u{9b}"), "{report}");
}

#[cfg(target_os = "linux")]
mod leftovers {
    use std::process::Command;
    use std::time::Duration;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    /// Starts a child that ignores hang-ups, leaves a temporary file, and lists both processes.
    fn spawn(desk: &Desk, escapes: &str) -> String {
        format!(
            "import os, signal, subprocess, tempfile\n\
             signal.signal(signal.SIGHUP, signal.SIG_IGN); tempfile.mkstemp()\n\
             child = subprocess.Popen(['sleep', '300'], start_new_session={escapes})\n\
             with open({:?}, 'a') as list: print(os.getpid(), child.pid, file=list)",
            desk.path("processes")
        )
    }

    fn check_all_ended(desk: &Desk) {
        let processes = std::fs::read_to_string(desk.path("processes")).unwrap();
        assert!(!processes.is_empty());
        for process in processes.split_whitespace() {
            // A process that has ended has no command line, even before it is reaped.
            let has_ended =
                || std::fs::read(format!("/proc/{process}/cmdline")).unwrap_or_default().is_empty();
            for _ in 0..500 {
                if has_ended() {
                    break;
                }
                std::thread::sleep(Duration::from_millis(10));
            }
            assert!(has_ended(), "process {process} is still running");
        }
    }

    #[test]
    fn a_child_left_behind() {
        if lacks_tool_for("py") {
            return;
        }
        for escapes in ["False", "True"] {
            let desk = Desk::new();
            let submission = judge(&desk, &spawn(&desk, escapes), &[]);
            check_passes(&submission);
            assert!(submission["notes"].to_string().contains("left another process"));
            check_all_ended(&desk);
        }
    }

    #[test]
    fn ctrl_c_and_other_requests_to_stop() {
        if lacks_tool_for("py") {
            return;
        }
        stop_with(Signal::INT);
        stop_with(Signal::TERM);
        // Under `nohup`, the checker rightly takes no notice.
        let survives = Command::new("sh").args(["-c", "kill -HUP $$"]).status().unwrap().success();
        if !survives {
            stop_with(Signal::HUP);
        }
    }

    /// Checks that `signal` gives the report so far, and leaves no process or file.
    fn stop_with(signal: Signal) {
        let desk = Desk::new();
        desk.write("stuck.py", spawn(&desk, "True") + "\nwhile True: pass");
        let arguments =
            ["twisty", "stuck.py", "stuck.py", "--jobs=1", "--timeout=3000", "--format=json"];
        let mut checker = desk.command(&arguments).spawn().unwrap();
        while std::fs::read(desk.path("processes")).unwrap_or_default().is_empty() {
            assert!(checker.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(10));
        }
        kill_process(Pid::from_child(&checker), signal).unwrap();

        let output = checker.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130));
        let report = crate::support::json(&output);
        assert_eq!(report.to_string().matches("Not judged: stopped by Ctrl-C").count(), 2);
        desk.check_nothing_is_left();
        check_all_ended(&desk);
    }
}
