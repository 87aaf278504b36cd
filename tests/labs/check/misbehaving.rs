//! Programs that do not end well. `Desk` checks that no temporary file is left by any of them.

use crate::check::solutions::solution;
use crate::desk::Desk;
use crate::report::{check_fails, check_notes, check_passes};

/// Judges a correct Twisty that runs `first` before anything else.
fn judge(desk: &Desk, first: &str, options: &str) -> serde_json::Value {
    desk.write("twisty.py", format!("{first}\n{}", solution("twisty/handout.py")));
    desk.judge(&format!("twisty twisty.py {options}"))
}

#[test]
fn endless_output() {
    let Some(desk) = Desk::with_tool_for("py") else { return };
    for options in ["--connection watched", "--connection pipes"] {
        let submission = judge(&desk, "while True: print('x' * 999, end='')", options);
        check_fails(&submission, "odd-width", "printed without end");
        assert!(submission.to_string().len() < 5000);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_hang() {
    let Some(desk) = Desk::with_tool_for("py") else { return };
    for hang in ["while True: pass", "import time; time.sleep(1000)"] {
        check_fails(&judge(&desk, hang, "--timeout 0.3"), "odd-width", "ran for 0.3 s");
    }
}

/// With so long a limit, telling from silence that it waits would take minutes.
#[cfg(target_os = "linux")]
#[test]
fn an_event_loop_is_seen_to_wait_though_not_while_it_works() {
    let Some(desk) = Desk::with_tool_for("js") else { return };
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
    check_passes(&desk.judge("typing tutor.js --timeout 600"));
}

#[test]
fn a_crash_is_named() {
    if cfg!(unix)
        && let Some(desk) = Desk::with_tool_for("py")
    {
        let killed = judge(&desk, "import os; os.kill(os.getpid(), 11)", "");
        check_fails(&killed, "odd-width", "SIGSEGV");
    }
    for (file, fault, on_unix, on_windows) in [
        ("a.c", "*(volatile int *)0 = 1;", "SIGSEGV", "a bad pointer"),
        ("a.cpp", "throw 1;", "SIGABRT", "terminate called"),
    ] {
        let Some(desk) = Desk::with_tool_for(file) else { continue };
        desk.write(file, format!("int main() {{ {fault} }}"));
        let cause = if cfg!(windows) { on_windows } else { on_unix };
        check_fails(&desk.judge(&format!("twisty {file}")), "odd-width", cause);
    }
}

#[test]
fn strange_bytes_and_escapes_are_noted_and_kept_out_of_the_report() {
    let Some(desk) = Desk::with_tool_for("py") else { return };
    let noise = r"import os; os.write(1, b'\x1b[2J\x1b[31mcaf\xe9\x08\xc2\x9b\n')";
    let submission = judge(&desk, noise, "");
    check_passes(&submission);
    check_notes(&submission, "not UTF-8");
    check_notes(&submission, "escape sequences");

    desk.write("noise.py", noise);
    let report = desk.run("check twisty noise.py").stdout;
    assert!(report.contains("caf\u{fffd}\\u{8}\\u{9b}"), "{report}");
}

#[cfg(target_os = "linux")]
mod leftovers {
    use std::process::Command;
    use std::time::Duration;

    use super::*;
    use crate::support::stop_with;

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
        let processes = desk.read("processes");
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
        for escapes in ["False", "True"] {
            let Some(desk) = Desk::with_tool_for("py") else { return };
            let submission = judge(&desk, &spawn(&desk, escapes), "");
            check_passes(&submission);
            check_notes(&submission, "left another process");
            check_all_ended(&desk);
        }
    }

    #[test]
    fn a_request_to_stop_gives_the_report_so_far_and_leaves_no_process_or_file() {
        // Under `nohup`, the checker rightly takes no notice of a hang-up.
        let survives = Command::new("sh").args(["-c", "kill -HUP $$"]).status().unwrap().success();
        let signals = if survives { &["INT", "TERM"][..] } else { &["INT", "TERM", "HUP"] };
        for signal in signals {
            let Some(desk) = Desk::with_tool_for("py") else { return };
            desk.write("a.py", spawn(&desk, "True") + "\nwhile True: pass");
            let mut command =
                desk.command("check twisty a.py a.py --unconfined --jobs=1 --timeout=3000");
            let has_started = || desk.path("processes").metadata().is_ok_and(|file| file.len() > 0);
            let run = stop_with(signal, command.arg("--format=json"), has_started);

            assert_eq!(run.status, Some(130));
            assert_eq!(run.json().to_string().matches("Not judged: stopped by Ctrl-C").count(), 2);
            desk.check_nothing_is_left();
            check_all_ended(&desk);
        }
    }
}
