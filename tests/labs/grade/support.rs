//! A small lab, solutions that earn any score in it, and a folder to grade them in.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use tempfile::TempDir;
use zip::write::SimpleFileOptions;

/// Each check types a number, and is worth that number's last digit.
const LAB: &str = r#"+++
by-eye = "tidy style"
+++
# Double

## Small

```run points=1
Number: «1»
{2}
```

## Large

```run points=2
Number: «52»
{104}
```

## Status

```run hidden points=4
Number: «31414»
{62828}
```
"#;

pub(crate) const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// The names and contents of some files.
pub(crate) type Files = Vec<(String, Vec<u8>)>;

/// Writes a solution that earns `score`, from 0 to 7.
pub(crate) fn earning(score: u8) -> Vec<u8> {
    format!("n = int(input('Number: '))\nprint(2 * n if n % 10 & {score} else 3 * n)\n").into()
}

/// Makes a zip of `files`.
pub(crate) fn zip(files: &[(impl AsRef<str>, Vec<u8>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A folder with the lab `double.md`, and another that grading must leave empty.
pub(crate) struct Desk {
    folder: TempDir,
    temporary: TempDir,
}

/// How a run of `lab-grade` ended.
#[derive(Debug)]
pub(crate) struct Ended {
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Desk {
    /// Makes the folders, unless the test must be skipped for want of Python.
    pub(crate) fn with_python() -> Option<Self> {
        static HAS_PYTHON: LazyLock<bool> = LazyLock::new(|| {
            Command::new(PYTHON).arg("--version").output().is_ok_and(|it| it.status.success())
        });
        if *HAS_PYTHON {
            return Some(Self::new());
        }
        assert!(std::env::var_os("CI").is_none(), "{PYTHON} is not installed");
        skip("Python is not installed");
        None
    }

    pub(crate) fn new() -> Self {
        let desk = Self { folder: TempDir::new().unwrap(), temporary: TempDir::new().unwrap() };
        desk.write("double.md", LAB);
        desk
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Lists the names in `folder`, in order.
    pub(crate) fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Reads all that is under `folder`, to see later that none of it has changed.
    pub(crate) fn snapshot(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let mut files = BTreeMap::new();
        for name in self.list(folder) {
            let path = format!("{folder}/{name}");
            if self.path(&path).is_dir() {
                files.extend(self.snapshot(&path));
            }
            files.insert(path.clone(), fs::read(self.path(&path)).unwrap_or_default());
        }
        files
    }

    /// Reads the rows of `out/grades.csv`.
    pub(crate) fn grades(&self) -> Vec<HashMap<String, String>> {
        let text = self.read("out/grades.csv");
        let mut sheet = csv::Reader::from_reader(text.strip_prefix('\u{feff}').unwrap().as_bytes());
        sheet.deserialize().map(Result::unwrap).collect()
    }

    /// Reads one column of `out/grades.csv`.
    pub(crate) fn column(&self, title: &str) -> Vec<String> {
        self.grades().iter().map(|row| row[title].clone()).collect()
    }

    /// Makes the command `lab-grade double.md WORDS`, after any commands for the `shell`.
    pub(crate) fn command(&self, shell: &str, words: &str) -> Command {
        let binary = env!("CARGO_BIN_EXE_lab-grade");
        let mut command = Command::new(if shell.is_empty() { binary } else { "sh" });
        if !shell.is_empty() {
            command.args(["-c", &format!("{shell}; exec \"$0\" \"$@\""), binary]);
        }
        command.arg("double.md").args(words.split(' ')).current_dir(&self.folder);
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.temporary.path())));
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Grades, with the submissions confined if this system can do that.
    pub(crate) fn grade(&self, words: &str) -> Ended {
        self.grade_after("", words)
    }

    pub(crate) fn grade_after(&self, shell: &str, words: &str) -> Ended {
        let mut command = self.command(shell, words);
        if !can_confine() && !words.contains("--unconfined") {
            command.arg("--unconfined");
        }
        self.finish(command.spawn().unwrap())
    }

    /// Waits for grading to end, and checks that it left no temporary file.
    pub(crate) fn finish(&self, grading: std::process::Child) -> Ended {
        let output = grading.wait_with_output().unwrap();
        assert_eq!(fs::read_dir(&self.temporary).unwrap().count(), 0);
        Ended {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Ended {
    /// Checks the status, and that each of `texts` was printed.
    #[track_caller]
    pub(crate) fn expect(&self, status: i32, texts: &[&str]) {
        let printed = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.status, Some(status), "{printed}");
        for text in texts {
            assert!(printed.contains(text), "no {text:?} in:\n{printed}");
        }
    }
}

/// Whether `lab-grade` works here without `--unconfined`.
pub(crate) fn can_confine() -> bool {
    static CAN_CONFINE: LazyLock<bool> = LazyLock::new(|| {
        let desk = Desk::new();
        desk.write("class/a.pdf", "%PDF");
        let ended = desk.finish(desk.command("", "class --out out").spawn().unwrap());
        !ended.stderr.contains("--unconfined")
    });
    *CAN_CONFINE
}

/// Says why this test is skipped. `eprintln!` would be hidden, since the test passes.
pub(crate) fn skip(reason: &str) {
    let test = std::thread::current();
    let mut stderr = std::io::stderr();
    writeln!(stderr, "skipped {}: {reason}", test.name().unwrap()).unwrap();
}
