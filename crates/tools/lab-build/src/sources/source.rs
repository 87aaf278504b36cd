//! One source file of a submission.

use std::path::{Path, PathBuf};

use lab_text::regex;

use crate::sources::language::Language;

/// A source file, read and decoded.
#[derive(Debug)]
pub struct Source {
    /// Where it is within the submission, without any `.txt`.
    pub(crate) path: PathBuf,
    /// What it is written in.
    pub language: Language,
    /// Its text, with `\n` for every line ending.
    pub text: String,
    /// Whether it defines a function called `main`. An interpreted file never counts.
    pub(crate) has_main: bool,
    /// Whose it is.
    pub(crate) origin: Origin,
}

/// Where a source file came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Origin {
    /// The student handed it in.
    Student,
    /// The student handed it in with `.txt` after its name.
    StudentAsText,
    /// The instructor adds it to every submission.
    Instructor,
}

impl Source {
    /// Makes a source, and looks for its `main`.
    pub(crate) fn new(path: PathBuf, language: Language, text: String, origin: Origin) -> Self {
        let mut source = Self { path, language, text, has_main: false, origin };
        if !language.is_interpreted() && source.text.contains("main") {
            let main = regex!(r"(?m)(^|\b(int|int32_t|signed|void|fn|auto))\s*\bmain\s*\(");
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
    pub fn code(&self) -> String {
        let hidden =
            regex!(r#"(?s)//[^\n]*|/\*.*?\*/|"""\s*\n.*?"""|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'"#);
        hidden.replace_all(&self.text, " ").into_owned()
    }

    /// Whether it defines a `main` that returns nothing.
    pub(crate) fn has_void_main(&self) -> bool {
        self.has_main && regex!(r"\bvoid\s+main\s*\(").is_match(&self.code())
    }

    /// Returns its path in a form that no compiler takes for an option, as it would `-o.c`.
    pub(crate) fn argument(&self) -> PathBuf {
        Path::new(".").join(&self.path)
    }

    /// Whether it is a draft such as `old.c.txt`, while `other` has a proper name.
    pub(crate) fn is_draft_beside(&self, other: &Self) -> bool {
        self.origin == Origin::StudentAsText && other.origin != Origin::StudentAsText
    }

    /// Whether it is among a Maven or Gradle project's tests, or uses a Java test framework.
    pub(crate) fn is_unit_test(&self) -> bool {
        let framework = regex!(r"(?m)^\s*import\s+(static\s+)?(org\.junit|junit|org\.testng)\.");
        self.path.ancestors().any(|folder| folder.ends_with("src/test/java"))
            || (self.language == Language::Java && framework.is_match(&self.text))
    }

    /// Whether it is named as C, and yet may have been compiled as C++ by its author.
    ///
    /// To gcc a capital `.C` means C++, and `g++` takes any `.c` for C++.
    pub(crate) fn may_be_c_plus_plus(&self) -> bool {
        let has_capital = self.path.extension().is_some_and(|extension| extension == "C");
        self.language == Language::C
            && (has_capital || regex!(r"#\s*include\s*<\w+>").is_match(&self.code()))
    }

    /// Lists the source files, as opposed to headers, that it has an `#include` of.
    pub(crate) fn included_sources(&self) -> Vec<PathBuf> {
        let include = regex!(r#"(?m)^\s*#\s*include\s*"([^"]+)""#);
        let files = include.captures_iter(&self.text).map(|found| PathBuf::from(&found[1]));
        files.filter(|file| Language::of(file).is_some()).collect()
    }

    /// Whether its text has `name`, other than as part of a longer one.
    pub(crate) fn mentions(&self, name: &str) -> bool {
        self.text.match_indices(name).any(|(start, _)| {
            !self.text[..start].ends_with(is_in_a_name)
                && !self.text[start + name.len()..].starts_with(is_in_a_name)
        })
    }

    /// Makes a student's file for a test.
    #[cfg(test)]
    pub(crate) fn sample(path: &str, text: &str) -> Self {
        let language = Language::of(path.as_ref()).unwrap();
        Self::new(path.into(), language, text.to_owned(), Origin::Student)
    }
}

/// Whether `c` can be part of a name in a program.
fn is_in_a_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}
