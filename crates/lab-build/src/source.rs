//! One source file of a submission.

use std::path::{Path, PathBuf};

use lab_text::regex;

use crate::language::Language;

/// A source file, read and decoded.
#[derive(Debug)]
pub(crate) struct Source {
    /// Where it is within the submission, without any `.txt`.
    pub(crate) path: PathBuf,
    pub(crate) language: Language,
    pub(crate) text: String,
    /// Whether it defines a function called `main`. An interpreted file never counts.
    pub(crate) has_main: bool,
    pub(crate) origin: Origin,
}

/// Where a source file came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Origin {
    Student,
    /// The student handed it in with `.txt` after its name.
    StudentAsText,
    Instructor,
}

impl Source {
    /// Makes a source, and looks for its `main`.
    pub(crate) fn new(path: PathBuf, language: Language, text: String, origin: Origin) -> Self {
        let mut source = Self { path, language, text, has_main: false, origin };
        if !language.is_interpreted() && source.text.contains("main") {
            let main = regex!(r"(?m)(^|\bint|\bvoid|\bfn|\bauto)\s*\bmain\s*\(");
            source.has_main = main.is_match(&source.code());
        }
        source
    }

    /// Returns the file's name without its folder or extension.
    pub(crate) fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Returns the name that its author knows it by.
    pub(crate) fn name(&self) -> String {
        let suffix = if self.origin == Origin::StudentAsText { ".txt" } else { "" };
        format!("{}{suffix}", self.path.display())
    }

    /// Returns the text without its comments and string literals.
    pub(crate) fn code(&self) -> String {
        let hidden =
            regex!(r#"(?s)//[^\n]*|/\*.*?\*/|"""\s*\n.*?"""|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'"#);
        hidden.replace_all(&self.text, " ").into_owned()
    }

    /// Returns its path in a form that no compiler takes for an option, as it would `-o.c`.
    pub(crate) fn argument(&self) -> PathBuf {
        Path::new(".").join(&self.path)
    }

    /// Whether it is among a Maven or Gradle project's tests, or uses a Java test framework.
    pub(crate) fn is_unit_test(&self) -> bool {
        let framework = regex!(r"(?m)^\s*import\s+(static\s+)?(org\.junit|junit|org\.testng)\.");
        self.path.ancestors().any(|folder| folder.ends_with("src/test/java"))
            || (self.language == Language::Java && framework.is_match(&self.text))
    }

    /// Makes a student's file for a test.
    #[cfg(test)]
    pub(crate) fn sample(path: &str, text: &str) -> Self {
        let language = Language::of(path.as_ref()).unwrap();
        Self::new(path.into(), language, text.to_owned(), Origin::Student)
    }
}
