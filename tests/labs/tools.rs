//! The compilers and interpreters that tests need, and skipping a test that lacks one.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsStr;
use std::io::Write;
use std::process::Command;
use std::sync::Mutex;

/// The command that starts Python.
pub(crate) const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Makes the command for `program`, which finds the system's Python ahead of pyenv's.
///
/// pyenv's launcher alone takes longer than most checks do. The user's own cache is left alone.
pub(crate) fn command(program: impl AsRef<OsStr>) -> Command {
    let mut folders: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap()).collect();
    if cfg!(target_os = "linux") {
        folders.sort_by_key(|folder| folder.to_string_lossy().contains("pyenv"));
    }
    let mut command = Command::new(program);
    command.env("PATH", env::join_paths(folders).unwrap());
    command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

/// Whether a test must be skipped for want of what builds `file`, which may be only an extension.
pub(crate) fn lacks_tool_for(file: &str) -> bool {
    let (tool, option) = match file.rsplit(['.', '/']).next().unwrap() {
        "java" => ("javac", "-version"),
        "py" | "python" => (PYTHON, "--version"),
        "c" => ("gcc", "--version"),
        "js" => ("node", "--version"),
        "cpp" => ("g++", "--version"),
        _ => ("rustc", "--version"),
    };
    let works = works(tool, option);
    if !works {
        skip_except_in_ci(&format!("{tool} is not installed"));
    }
    !works
}

/// Whether `tool` runs. Each is tried only once, since some take a quarter of a second to start.
fn works(tool: &'static str, option: &str) -> bool {
    static TRIED: Mutex<BTreeMap<&str, bool>> = Mutex::new(BTreeMap::new());
    *TRIED.lock().unwrap().entry(tool).or_insert_with(|| {
        command(tool).arg(option).output().is_ok_and(|output| output.status.success())
    })
}

/// Returns the number at the start of the version that `tool` prints, or nothing if it is missing.
pub(crate) fn major_version(tool: &str, option: &str) -> Option<u32> {
    let output = Command::new(tool).arg(option).output().ok()?;
    let text = String::from_utf8([output.stdout, output.stderr].concat()).ok()?;
    text.split(|c: char| !c.is_ascii_digit()).find_map(|number| number.parse().ok())
}

/// Says that this test is skipped. Under CI, which installs all that the tests need, it fails.
pub(crate) fn skip_except_in_ci(reason: &str) {
    assert!(env::var("CI").as_deref() != Ok("true"), "{reason}");
    skip(reason);
}

/// Says that this test is skipped, and why.
pub(crate) fn skip(reason: &str) {
    // `eprintln!` would be hidden, since the test passes.
    let test = std::thread::current();
    let mut stderr = std::io::stderr();
    writeln!(stderr, "skipped {}: {reason}", test.name().unwrap()).unwrap();
}
