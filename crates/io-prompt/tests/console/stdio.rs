//! Consoles on the real standard input. Each test runs itself again, with a pipe for a keyboard.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::{env, thread};

use io_prompt::Console;

const IS_RERUN: &str = "IO_PROMPT_TEST_IS_RERUN";

/// Calls `program` in a process whose standard input is `input`, and fails if it panics.
fn with_stdin(input: &str, program: fn()) {
    if env::var_os(IS_RERUN).is_some() {
        return program();
    }
    let mut child = Command::new(env::current_exe().unwrap())
        .args(["--exact", thread::current().name().unwrap()])
        .env(IS_RERUN, "yes")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let report = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(report.contains("ok. 1 passed"), "{report}");
}

fn read(console: &mut Console) -> String {
    console.read_line("").unwrap()
}

#[test]
fn two_consoles_take_turns() {
    with_stdin("a\r\nb\r\n\r\nc\rd\n", || {
        let mut first = Console::stdio();
        let mut second = Console::stdio();
        assert_eq!(read(&mut first), "a");
        assert_eq!(read(&mut second), "b");
        assert_eq!(read(&mut first), "");
        assert_eq!(read(&mut second), "c");
        assert_eq!(read(&mut first), "d");
    });
}

#[test]
fn a_crlf_that_straddles_two_reads_is_one_line_ending() {
    // Lines of 3 bytes put a CRLF across one of any three ends of a buffer of 2ⁿ bytes.
    with_stdin(&"a\r\n".repeat(20_000), || {
        for _ in 0..20_000 {
            assert_eq!(read(&mut Console::stdio()), "a");
        }
    });
}

#[test]
fn plain_reads_can_be_mixed_in() {
    with_stdin("a\r\nb\r\nc\r\n", || {
        let mut console = Console::stdio();
        assert_eq!(read(&mut console), "a");
        let mut line = String::new();
        io::stdin().read_line(&mut line).unwrap();
        assert_eq!(line, "b\r\n");
        assert_eq!(read(&mut console), "c");
    });
}

#[test]
fn a_console_on_a_lock_has_the_same_type() {
    with_stdin("a\nb\n", || {
        let mut console: Console<io::StdinLock<'static>, io::Stdout> = Console::stdio();
        assert_eq!(read(&mut console), "a");
        console = Console::new(io::stdin().lock(), io::stdout());
        assert_eq!(read(&mut console), "b");
    });
}
