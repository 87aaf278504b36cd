//! A student's folder from `labs new`, for the tests that fill one in and check it.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;

use crate::report::reports_in;
use crate::support::{Ended, finish, labs};
use crate::tools::lacks_tool_for;

/// What stands in a starter only so that it builds.
const PLACEHOLDERS: [&str; 7] =
    ["return false;", "return False", "false", "return 0;", "return 0", "0", "pass"];

/// A lab that has been started in a temporary folder.
pub(crate) struct Student {
    pub(crate) folder: PathBuf,
    /// The file that `labs new` said to fill in.
    pub(crate) program: PathBuf,
    _parent: TempDir,
}

impl Student {
    /// Runs `labs new`, unless what builds `language` is missing.
    pub(crate) fn start(lab: &str, language: &str) -> Option<Self> {
        if lacks_tool_for(language) {
            return None;
        }
        Some(Self::start_with(lab, &["--language", language]))
    }

    /// Runs `labs new` for a built-in lab or a lab file.
    pub(crate) fn start_with(lab: impl AsRef<Path>, options: &[&str]) -> Self {
        let parent = tempfile::tempdir().unwrap();
        let run = finish(labs("new").arg(lab.as_ref()).args(options).current_dir(&parent));
        assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
        let folder = fs::read_dir(&parent).unwrap().next().unwrap().unwrap().path();
        let line = run.stdout.lines().find(|line| line.ends_with("fill this in")).unwrap();
        let program = folder.join(line.split_whitespace().next().unwrap());
        Self { folder, program, _parent: parent }
    }

    /// Starts a built-in lab, and puts a right answer from `fillings` in place of each TODO.
    pub(crate) fn solve(lab: &str, language: &str) -> Option<Self> {
        let student = Self::start(lab, language)?;
        let file = format!("{}/tests/labs/fillings/{language}.txt", env!("CARGO_MANIFEST_DIR"));
        let fillings = fs::read_to_string(file).unwrap();
        let section = fillings.split_once(&format!("== {lab}\n")).unwrap().1;
        let answers = section.split("\n== ").next().unwrap().lines().collect::<Vec<_>>();
        let mut answers = answers.split(|line| *line == "--");

        let mut filled = String::new();
        let mut is_in_todo = false;
        for line in student.text().lines() {
            let code = line.trim_start();
            if code.starts_with("// TODO") || code.starts_with("# TODO") {
                for answer in answers.next().unwrap() {
                    filled += &format!("{}{answer}\n", line.strip_suffix(code).unwrap());
                }
                is_in_todo = true;
            } else if !(is_in_todo && PLACEHOLDERS.contains(&code)) {
                filled += &format!("{line}\n");
                is_in_todo &= code.starts_with(['/', '#']);
            }
        }
        assert!(answers.next().is_none());
        fs::write(&student.program, filled).unwrap();
        Some(student)
    }

    /// Reads the program.
    pub(crate) fn text(&self) -> String {
        fs::read_to_string(&self.program).unwrap()
    }

    /// Replaces every occurrence of each text in the program.
    #[track_caller]
    pub(crate) fn edit(&self, edits: &[(&str, &str)]) {
        let mut text = self.text();
        for (old, new) in edits {
            assert!(text.contains(old), "there is no {old:?} in:\n{text}");
            text = text.replace(old, new);
        }
        fs::write(&self.program, text).unwrap();
    }

    /// Runs `labs check` in the folder.
    pub(crate) fn check(&self, options: &str) -> Ended {
        finish(labs(&format!("check {options}")).current_dir(&self.folder))
    }

    /// Checks the folder, and gives the JSON report.
    pub(crate) fn judge(&self, options: &str) -> Value {
        reports_in(&self.check(&format!("--format json {options}"))).remove(0)
    }
}
