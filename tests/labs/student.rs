//! A student's folder from `labs new`, for the tests that fill one in and check it.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Ended, PYTHON, finish, labs, lacks_tool};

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
        let tool = match language {
            "java" => "javac",
            "python" => PYTHON,
            "c" => "gcc",
            "cpp" => "g++",
            _ => "cargo",
        };
        if lacks_tool(tool) {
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

    /// Checks the folder, and sums the report up.
    pub(crate) fn verdict(&self, options: &str) -> Verdict {
        verdicts_in(&self.check(&format!("--format json {options}"))).remove(0)
    }
}

/// Checks only the functions of `students` of one lab, as a class, for which javac starts once.
pub(crate) fn verdicts_on_functions(students: &[Student]) -> Vec<Verdict> {
    let Some(first) = students.first() else { return Vec::new() };
    let mut command = labs("check --format json --only functions --jobs 1");
    command.arg(first.folder.join("lab.md"));
    command.args(students.iter().map(|student| &student.folder));
    let verdicts = verdicts_in(&finish(&mut command));
    assert_eq!(verdicts.len(), students.len());
    verdicts
}

/// Sums up each report that a `run` of `labs check` printed as JSON.
fn verdicts_in(run: &Ended) -> Vec<Verdict> {
    assert_eq!(run.stderr, "");
    let reports: Value = serde_json::from_str(&run.stdout).unwrap();
    reports["submissions"].as_array().unwrap().iter().map(Verdict::of).collect()
}

/// The ids of a report's checks, by their status.
#[derive(Debug, Default)]
pub(crate) struct Verdict {
    pub(crate) passed: Vec<String>,
    pub(crate) failed: Vec<String>,
    pub(crate) skipped: Vec<String>,
    /// What is wrong, for each check that failed.
    pub(crate) details: Vec<String>,
    pub(crate) notes: String,
}

impl Verdict {
    /// Sums up the JSON `report` on one submission.
    fn of(report: &Value) -> Self {
        let mut verdict = Self { notes: report["notes"].to_string(), ..Self::default() };
        for check in report["checks"].as_array().unwrap() {
            let id = check["id"].as_str().unwrap().to_owned();
            match check["status"].as_str().unwrap() {
                "pass" => verdict.passed.push(id),
                "fail" => {
                    verdict.failed.push(id);
                    verdict.details.push(check["detail"].as_str().unwrap().to_owned());
                }
                _ => verdict.skipped.push(id),
            }
        }
        verdict
    }

    /// Checks that every check passed, and that no function went uncalled.
    #[track_caller]
    pub(crate) fn is_a_full_pass(&self) {
        let is_clean =
            self.failed.is_empty() && self.skipped.is_empty() && !self.notes.contains("functions:");
        assert!(is_clean && !self.passed.is_empty(), "{self:#?}");
    }

    /// Checks that a function could not be called, which gets a note and fails nothing.
    #[track_caller]
    pub(crate) fn is_uncalled(&self) {
        let is_noted = self.notes.contains("could not be called");
        assert!(self.passed == ["functions"] && is_noted, "{self:#?}");
    }

    /// Checks that only `id` failed, with `cause` in its detail.
    #[track_caller]
    pub(crate) fn fails_only(&self, id: &str, cause: &str) {
        assert!(self.failed == [id] && self.details[0].contains(cause), "{self:#?}");
    }
}
