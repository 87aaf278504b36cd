//! A small lab, solutions that earn any score in it, and a folder to grade them in.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use crate::desk::{Desk, can_confine};
use crate::support::Ended;
use crate::tools::lacks_tool_for;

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

/// The names and contents of some files.
pub(super) type Files = Vec<(String, Vec<u8>)>;

/// Writes a solution that earns `score`, from 0 to 7.
pub(super) fn earning(score: u8) -> Vec<u8> {
    format!("n = int(input('Number: '))\nprint(2 * n if n % 10 & {score} else 3 * n)\n").into()
}

/// Makes a zip of `files`.
pub(super) fn zip(files: &[(impl AsRef<str>, Vec<u8>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

impl Desk {
    /// Makes one that has the lab `double.md`.
    pub(super) fn with_lab() -> Self {
        let desk = Self::new();
        desk.write("double.md", LAB);
        desk
    }

    /// Makes the same, unless the test must be skipped for want of Python.
    pub(super) fn with_lab_and_python() -> Option<Self> {
        if lacks_tool_for("py") { None } else { Some(Self::with_lab()) }
    }

    /// Reads all that is under `folder`, to see later that none of it has changed.
    pub(super) fn snapshot(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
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

    /// Lists the names in `out`, apart from the hidden list of what was written.
    pub(super) fn results(&self) -> Vec<String> {
        self.list("out").into_iter().filter(|name| name != ".written-by-labs").collect()
    }

    /// Reads the rows of `out/grades.csv`.
    pub(super) fn grades(&self) -> Vec<HashMap<String, String>> {
        let text = self.read("out/grades.csv");
        let mut sheet = csv::Reader::from_reader(text.strip_prefix('\u{feff}').unwrap().as_bytes());
        sheet.deserialize().map(Result::unwrap).collect()
    }

    /// Reads one column of `out/grades.csv`.
    pub(super) fn column(&self, title: &str) -> Vec<String> {
        self.grades().iter().map(|row| row[title].clone()).collect()
    }

    /// Runs `labs grade double.md WORDS`, with the submissions confined if this system can do that.
    pub(super) fn grade(&self, words: &str) -> Ended {
        self.grade_after("", words)
    }

    /// Does the same, after any commands for the `shell`.
    pub(super) fn grade_after(&self, shell: &str, words: &str) -> Ended {
        let mut command = self.command_after(shell, &format!("grade double.md {words}"));
        if !can_confine() && !words.contains("--unconfined") {
            command.arg("--unconfined");
        }
        self.finish(&mut command)
    }
}
