//! Running `labs`, and what it left behind.

use std::io::{Seek, Write};
use std::process::{Child, Command, Output, Stdio};

/// The binary under test.
pub(crate) const LABS: &str = env!("CARGO_BIN_EXE_labs");

/// What a finished `labs` left behind.
#[derive(Debug, PartialEq)]
pub(crate) struct Ended {
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Ended {
    /// Reads what a command printed as text.
    fn from_output(output: Output) -> Self {
        Self {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    pub(crate) fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap()
    }

    /// Checks the status, and that each of `texts` was printed.
    #[track_caller]
    pub(crate) fn expect(&self, status: i32, texts: &[&str]) {
        let printed = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.status, Some(status), "{printed}");
        for text in texts {
            assert!(printed.contains(text), "no {text:?} in:\n{printed}");
        }
    }

    /// Checks the status, and that the error names `cause`.
    #[track_caller]
    pub(crate) fn expect_error(&self, status: i32, cause: &str) {
        assert!(self.status == Some(status) && self.stderr.contains(cause), "{cause}: {self:?}");
    }
}

/// Makes `labs` with `arguments`, which are split at spaces.
pub(crate) fn labs(arguments: &str) -> Command {
    let mut command = crate::tools::command(LABS);
    command.args(arguments.split_whitespace()).stdin(Stdio::null());
    command
}

/// Runs `command` to its end.
pub(crate) fn finish(command: &mut Command) -> Ended {
    Ended::from_output(command.output().unwrap())
}

/// Runs `command`, and sends it the `signal` of this name, such as `INT`, once `ready` holds.
#[cfg(unix)]
pub(crate) fn stop_with(signal: &str, command: &mut Command, ready: impl Fn() -> bool) -> Ended {
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while !ready() {
        assert!(child.try_wait().unwrap().is_none(), "it ended by itself");
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    send(signal, &child);
    Ended::from_output(child.wait_with_output().unwrap())
}

/// Sends `child` the `signal` of this name.
pub(crate) fn send(signal: &str, child: &Child) {
    Command::new("sh").arg("-c").arg(format!("kill -{signal} {}", child.id())).status().unwrap();
}

/// Runs `labs` with `arguments`, and gives it `input` to read.
pub(crate) fn run(arguments: &str, input: impl AsRef<[u8]>) -> Ended {
    // A file, because a pipe would fill up when `labs` stops reading.
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    finish(labs(arguments).stdin(file))
}

/// A run laid out for a snapshot, with the ends of its lines marked.
pub(crate) fn transcript(arguments: &str, input: &str) -> String {
    let Ended { status, stdout, stderr } = run(arguments, input);
    let marked = stdout.replace('\n', "¶\n");
    format!("$ labs {arguments}\n{marked}{stderr}[status {}]", status.unwrap())
}

/// Checks that the command line is refused before anything is done, by an error that has `cause`.
#[track_caller]
pub(crate) fn check_refused(arguments: &str, cause: &str) {
    let run = run(arguments, "");
    assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""), "{arguments}");
    assert!(run.stderr.starts_with("error: ") && run.stderr.contains(cause), "{}", run.stderr);
}
