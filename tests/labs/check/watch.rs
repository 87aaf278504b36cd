//! `labs check --watch`. Each test waits for what is printed, and measures no time.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStdout};
use std::time::Duration;

use crate::desk::Desk;
use crate::student::Student;
use crate::support::{check_refused, finish, labs, send};

/// A `labs check --watch` that is running.
struct Watching {
    child: Child,
    stdout: BufReader<ChildStdout>,
    desk: Desk,
}

impl Watching {
    fn start(student: &Student, options: &str) -> Self {
        let desk = Desk::new();
        let mut command = desk.command(&format!("check --watch {options}"));
        let mut child = command.current_dir(&student.folder).spawn().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        Self { child, stdout, desk }
    }

    /// Reads up to the end of the next report.
    fn next_report(&mut self) -> String {
        let mut report = String::new();
        while !report.ends_with("Ctrl-C stops.\n") {
            assert_ne!(self.stdout.read_line(&mut report).unwrap(), 0, "it ended after:\n{report}");
        }
        report
    }

    /// Presses Ctrl-C, and checks that it ends in good order.
    fn stop(mut self) {
        // On Windows a test cannot press it for one process alone, so `drop` ends it.
        if cfg!(windows) {
            return;
        }
        send("INT", &self.child);
        assert_eq!(self.child.wait().unwrap().code(), Some(130));
        self.desk.check_nothing_is_left();
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn each_save_gets_a_verdict_with_the_first_failure_in_full() {
    let Some(student) = Student::start("typing", "python") else { return };
    let mut watching = Watching::start(&student, "");
    insta::assert_snapshot!(watching.next_report());

    student.edit(&[("def main", "deff main")]);
    assert!(watching.next_report().contains("Start with builds:"));

    // As an editor saves: to another file, which then takes the old one's place.
    let solved = Student::solve("typing", "python").unwrap();
    fs::write(student.folder.join(".typing_tutor.py.swp"), "").unwrap();
    fs::rename(&solved.program, &student.program).unwrap();
    assert!(watching.next_report().contains("\n8 passed, 0 failed, 0 skipped.\n"));

    fs::write(student.folder.join("lab.md"), "+++\n").unwrap();
    assert!(watching.next_report().contains("error: the settings are not closed"));
    watching.stop();
}

#[test]
fn a_newer_save_drops_a_check_that_would_take_an_hour() {
    let Some(student) = Student::solve("squares", "python") else { return };
    let right = student.text();
    let elsewhere = tempfile::tempdir().unwrap();
    let sign = elsewhere.path().join("started");
    fs::write(&student.program, format!("open({sign:?}, 'w').close()\nwhile True: pass\n"))
        .unwrap();

    let mut watching = Watching::start(&student, "--timeout 3600");
    while !sign.exists() {
        assert!(watching.child.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(5));
    }
    // Where waiting is told from quiet time, so long a timeout makes any dialogue take minutes.
    let (saved, verdict) = if cfg!(target_os = "linux") {
        (right.as_str(), "\n6 passed, 0 failed")
    } else {
        ("print(", "Start with builds:")
    };
    fs::write(&student.program, saved).unwrap();
    assert!(watching.next_report().contains(verdict));
    watching.stop();
}

#[test]
fn it_ends_when_nobody_reads() {
    let student = Student::start_with("squares", &[]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    finish(labs("check --watch").current_dir(&student.folder).stdout(writer)).expect(0, &[]);
}

#[test]
fn it_takes_one_submission_that_is_there() {
    check_refused("check twisty README.md Cargo.toml --watch", "one submission");
    check_refused("check twisty Missing.java --watch", "could not read");
    check_refused("check twisty README.md --watch --format json", "cannot be used with");
}
