//! Real runs of small shell scripts.
#![cfg(target_os = "linux")]

use std::fs;
use std::time::Duration;

use lab_process::{Connection, Executable, Launch, Pace, Runner, RunningProgram, State};

fn runner() -> Runner {
    Runner::new(Duration::from_secs(20), Connection::Watched).unwrap()
}

/// Runs `script` in a folder that has one file, `score`.
fn in_a_folder(runner: &Runner, script: &str) -> Launch {
    let folder = runner.folder().join("build");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("score"), "none\n").unwrap();
    let arguments = vec!["-c".into(), script.into()];
    Launch { program: "/bin/sh".into(), arguments, folder: Some(folder) }
}

/// Types `line`, if there is one, to a program that should then wait again.
fn reply(run: &mut RunningProgram, line: Option<&str>) -> String {
    let reply = run.reply_to(line).unwrap();
    assert_eq!(reply.state, State::Waiting, "{}", reply.text);
    reply.text
}

#[test]
fn enter_is_a_carriage_return_to_a_program_that_reads_raw_keys() {
    for echo in ["echo", "-echo"] {
        let runner = runner();
        let script = format!("stty raw {echo}; head -c 3 | od -An -tx1; read line");
        let program = Executable::new(&runner, in_a_folder(&runner, &script));
        let mut run = program.run(Pace::Dialogue, &[]).unwrap();
        reply(&mut run, None);
        assert_eq!(reply(&mut run, Some("42")), " 34 32 0d\n");
    }
}

#[test]
fn no_run_sees_what_another_wrote() {
    let runner = runner();
    let script = "cat score; ls; echo 7 > score; touch log; read line";
    let program = Executable::new(&runner, in_a_folder(&runner, script));
    let mut still_going = program.run(Pace::Dialogue, &[]).unwrap();
    assert_eq!(reply(&mut still_going, None), "none\nscore\n");
    for _ in 0..8 {
        assert_eq!(reply(&mut program.run(Pace::Dialogue, &[]).unwrap(), None), "none\nscore\n");
    }
}

#[test]
fn in_the_current_folder_no_run_is_started_early() {
    let runner = runner();
    let script = r#"echo >> "$TMPDIR/starts"; sleep 0.05; wc -l < "$TMPDIR/starts"; read line"#;
    let launch = Launch { folder: None, ..in_a_folder(&runner, script) };
    let program = Executable::new(&runner, launch);
    for starts in ["1\n", "2\n"] {
        assert_eq!(reply(&mut program.run(Pace::Dialogue, &[]).unwrap(), None), starts);
    }
}

#[test]
fn a_tool_runs_in_the_folder_itself() {
    let runner = runner();
    let launch = in_a_folder(&runner, "echo 7 > score");
    assert!(runner.run_tool(&launch).unwrap().succeeded);
    assert_eq!(fs::read_to_string(runner.folder().join("build/score")).unwrap(), "7\n");
}

#[test]
fn as_on_macos_the_programs_side_of_the_terminal_outlasts_it() {
    let runner = Runner::new(Duration::from_secs(20), Connection::Quiet).unwrap();
    let program = Executable::new(&runner, in_a_folder(&runner, "tty"));
    let mut run = program.run(Pace::Computation, &[]).unwrap();
    let reply = run.reply_to(None).unwrap();
    assert_eq!(reply.state, State::Ended);

    let ours = fs::read_dir("/proc/self/fd").unwrap().map(|entry| entry.unwrap().path());
    let mut open_files = ours.filter_map(|link| fs::read_link(link).ok());
    assert!(open_files.any(|file| file.as_os_str() == reply.text.trim()), "{}", reply.text);
}

#[test]
fn after_a_slow_build_a_slow_start_is_not_taken_for_waiting() {
    let runner = Runner::new(Duration::from_secs(1), Connection::Pipes).unwrap();
    let launch = in_a_folder(&runner, "sleep 1.2; printf 'Size: '; read line");
    let build = Launch { arguments: vec!["-c".into(), "sleep 1.1".into()], ..launch.clone() };
    runner.run_tool(&build).unwrap();
    let program = Executable::new(&runner, launch);
    assert_eq!(reply(&mut program.run(Pace::Dialogue, &[]).unwrap(), None), "Size: ");
}
