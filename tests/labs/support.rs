use std::collections::BTreeMap;
use std::io::{Seek, Write};
use std::process::{Command, Output, Stdio};
use std::sync::Mutex;

/// The command that starts Python.
pub(crate) const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// What a finished `labs` left behind.
#[derive(Debug, PartialEq)]
pub(crate) struct Ended {
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

/// `labs` with `arguments`, which are split at spaces.
pub(crate) fn labs(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_labs"));
    command.args(arguments.split(' ').filter(|word| !word.is_empty())).stdin(Stdio::null());
    command
}

/// Runs `command` to its end.
pub(crate) fn finish(command: &mut Command) -> Ended {
    decode(command.output().unwrap())
}

/// Presses Ctrl-C once `ready` holds.
#[cfg(unix)]
pub(crate) fn interrupt(command: &mut Command, ready: impl Fn() -> bool) -> Ended {
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while !ready() {
        assert!(child.try_wait().unwrap().is_none(), "it ended by itself");
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    Command::new("sh").arg("-c").arg(format!("kill -INT {}", child.id())).status().unwrap();
    decode(child.wait_with_output().unwrap())
}

/// Reads what a command printed as text.
fn decode(output: Output) -> Ended {
    Ended {
        status: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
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

/// Whether a test must be skipped for want of `tool`. Under CI that is a failure.
pub(crate) fn lacks_tool(tool: &'static str) -> bool {
    let works = works(tool);
    if !works {
        assert!(std::env::var("CI").as_deref() != Ok("true"), "{tool} is not installed");
        // `eprintln!` would be hidden, since the test passes.
        let test = std::thread::current();
        let mut stderr = std::io::stderr();
        writeln!(stderr, "skipped {}: {tool} is not installed", test.name().unwrap()).unwrap();
    }
    !works
}

/// Whether `tool` runs. Each is tried only once, since some take a quarter of a second to start.
fn works(tool: &'static str) -> bool {
    static TRIED: Mutex<BTreeMap<&str, bool>> = Mutex::new(BTreeMap::new());
    *TRIED.lock().unwrap().entry(tool).or_insert_with(|| {
        Command::new(tool).arg("--version").output().is_ok_and(|output| output.status.success())
    })
}
