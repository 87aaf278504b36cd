use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::Mutex;

use serde_json::Value;
use tempfile::TempDir;

/// A folder for submissions, and another that the checker must leave empty.
pub(crate) struct Desk {
    folder: TempDir,
    temporary: TempDir,
}

impl Desk {
    pub(crate) fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), temporary: TempDir::new().unwrap() }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        self.command_for(Path::new(env!("CARGO_BIN_EXE_lab-check")), arguments)
    }

    /// The desk itself, and the checker's temporary folder.
    #[cfg(target_os = "linux")]
    pub(crate) fn folders(&self) -> [&Path; 2] {
        [self.folder.path(), self.temporary.path()]
    }

    pub(crate) fn command_for(&self, checker: &Path, arguments: &[&str]) -> Command {
        let mut command = Command::new(checker);
        command
            .args(arguments)
            .current_dir(&self.folder)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.temporary.path())));
        command
    }

    pub(crate) fn run(&self, arguments: &[&str]) -> Output {
        let output = self.command(arguments).output().unwrap();
        self.check_nothing_is_left();
        output
    }

    /// The JSON report on one submission.
    pub(crate) fn judge(&self, arguments: &[&str]) -> Value {
        let output = self.run(&[&["--format", "json"], arguments].concat());
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        let submission = json(&output)["submissions"][0].take();
        assert_eq!(output.status.code(), Some(i32::from(submission["passed"] == false)));
        submission
    }

    pub(crate) fn check_nothing_is_left(&self) {
        assert_eq!(std::fs::read_dir(&self.temporary).unwrap().count(), 0);
    }
}

pub(crate) fn json(output: &Output) -> Value {
    serde_json::from_slice(&output.stdout).unwrap()
}

pub(crate) fn checks<'a>(submission: &'a Value, status: &str) -> Vec<&'a Value> {
    submission["checks"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|check| check["status"] == status)
        .collect()
}

/// Checks that only `id` failed, with `cause` in its detail.
#[track_caller]
pub(crate) fn check_fails(submission: &Value, id: &str, cause: &str) {
    let [failed] = checks(submission, "fail")[..] else { panic!("{submission:#}") };
    assert!(
        failed["id"] == id && failed["detail"].as_str().unwrap().contains(cause),
        "{submission:#}"
    );
}

#[track_caller]
pub(crate) fn check_passes(submission: &Value) {
    assert!(
        submission["passed"] == true && checks(submission, "skip").is_empty(),
        "{submission:#}"
    );
}

/// Checks that `command` ends with status 2, and names `cause`.
#[track_caller]
pub(crate) fn check_not_judged(command: &mut Command, cause: &str) {
    let output = command.output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(2) && stderr.contains(cause), "{output:?}");
}

/// Checks that a command line ends with status 2, names `cause` and leaves nothing behind.
#[track_caller]
pub(crate) fn check_refused(desk: &Desk, arguments: &str, cause: &str) {
    check_not_judged(&mut desk.command(&arguments.split(' ').collect::<Vec<_>>()), cause);
    desk.check_nothing_is_left();
}

pub(crate) fn solution_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions").join(name)
}

pub(crate) fn solution(name: &str) -> String {
    std::fs::read_to_string(solution_path(name)).unwrap()
}

/// The report on a solution after `edits`, unless what builds it is missing.
#[track_caller]
pub(crate) fn judge_edited(name: &str, edits: &[(&str, &str)], options: &[&str]) -> Option<Value> {
    if lacks_tool_for(name) {
        return None;
    }
    let mut source = solution(name);
    for (from, to) in edits {
        assert!(source.contains(from), "{name} has no {from:?}");
        source = source.replacen(from, to, 1);
    }
    let desk = Desk::new();
    desk.write(name, source);
    Some(desk.judge(&[&[name.split('/').next().unwrap(), name], options].concat()))
}

/// Checks that a solution, after `edits`, fails only `id`, with `cause` in its detail.
#[track_caller]
pub(crate) fn check_fault(name: &str, edits: &[(&str, &str)], id: &str, cause: &str) {
    if let Some(submission) = judge_edited(name, edits, &[]) {
        check_fails(&submission, id, cause);
    }
}

/// Whether a test must be skipped for want of what builds `file`. Under CI that is a failure.
pub(crate) fn lacks_tool_for(file: &str) -> bool {
    let (tool, option) = match file.rsplit(['.', '/']).next().unwrap() {
        "java" => ("javac", "-version"),
        "py" => (if cfg!(windows) { "python" } else { "python3" }, "--version"),
        "c" => ("gcc", "--version"),
        "js" => ("node", "--version"),
        "cpp" => ("g++", "--version"),
        _ => ("rustc", "--version"),
    };
    let works = works(tool, option);
    if !works {
        assert!(std::env::var("CI").as_deref() != Ok("true"), "{tool} is not installed");
        skip(&format!("{tool} is not installed"));
    }
    !works
}

/// Says that this test is skipped, and why.
pub(crate) fn skip(reason: &str) {
    // `eprintln!` would be hidden, since the test passes.
    let test = std::thread::current();
    let mut stderr = std::io::stderr();
    writeln!(stderr, "skipped {}: {reason}", test.name().unwrap()).unwrap();
}

/// Whether `tool` runs. Each is tried only once, since some take a quarter of a second to start.
fn works(tool: &'static str, option: &str) -> bool {
    static TRIED: Mutex<BTreeMap<&str, bool>> = Mutex::new(BTreeMap::new());
    *TRIED.lock().unwrap().entry(tool).or_insert_with(|| {
        Command::new(tool).arg(option).output().is_ok_and(|output| output.status.success())
    })
}
