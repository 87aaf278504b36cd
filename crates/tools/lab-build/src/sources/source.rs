//! One source file of a submission.

use std::path::{Path, PathBuf};

use lab_code::{Code, File, Language, c, java};
use lab_text::regex;

/// A source file, read and decoded.
#[derive(Debug)]
pub struct Source {
    /// Where it is within the submission, without any `.txt`.
    pub(crate) path: PathBuf,
    /// What is built, which may have been adapted to a driver.
    pub code: Code,
    /// What was handed in.
    original: Code,
    /// Whether it defines a function called `main`. An interpreted file never counts.
    pub(crate) has_main: bool,
    /// Whose it is.
    pub(crate) origin: Origin,
    /// Whether each character of its text stands for one byte, which is left for Python to decode.
    is_undecoded: bool,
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
        let code = Code::new(text, language);
        let has_main = code.has_main();
        Self { path, original: code.clone(), code, has_main, origin, is_undecoded: false }
    }

    /// Makes a source from the `bytes` of a file.
    pub(crate) fn decode(path: PathBuf, language: Language, bytes: &[u8], origin: Origin) -> Self {
        if language == Language::Python && str::from_utf8(bytes).is_err() {
            let undecoded: String = bytes.iter().copied().map(char::from).collect();
            // As UTF-8, it has only its line endings changed.
            let text = lab_text::decode(undecoded.as_bytes());
            if names_its_encoding(&text) {
                return Self { is_undecoded: true, ..Self::new(path, language, text, origin) };
            }
        }
        Self::new(path, language, lab_text::decode(bytes), origin)
    }

    /// Gives what its copy is to hold: UTF-8, unless it names another encoding.
    pub(crate) fn bytes(&self) -> Vec<u8> {
        if self.is_undecoded {
            self.text().chars().filter_map(|character| u8::try_from(character).ok()).collect()
        } else {
            self.text().as_bytes().to_vec()
        }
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

    /// Says what it is written in.
    pub fn language(&self) -> Language {
        self.code.language()
    }

    /// Gives its text, with `\n` for every line ending.
    pub fn text(&self) -> &str {
        self.code.text()
    }

    /// Gives it as it was handed in, for a program in this `language` that perhaps `is_run` from it.
    pub(crate) fn as_file(&self, language: Language, is_run: bool) -> File {
        File {
            path: self.path.clone(),
            name: self.name(),
            code: self.original.read_as(language),
            is_instructors: self.origin == Origin::Instructor,
            is_run,
        }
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
        self.path.ancestors().any(|folder| folder.ends_with("src/test/java"))
            || java::uses_a_test_framework(&self.code)
    }

    /// Whether it is named as C, and yet may have been compiled as C++ by its author.
    ///
    /// To gcc a capital `.C` means C++, and `g++` takes any `.c` for C++.
    pub(crate) fn may_be_c_plus_plus(&self) -> bool {
        let has_capital = self.path.extension().is_some_and(|extension| extension == "C");
        self.language() == Language::C && (has_capital || c::includes_c_plus_plus(&self.code))
    }

    /// Lists the source files, as opposed to headers, that it has an `#include` of.
    pub(crate) fn included_sources(&self) -> Vec<PathBuf> {
        let files = self.code.imports().into_iter().map(PathBuf::from);
        files.filter(|file| Language::of(file).is_some()).collect()
    }

    /// Makes a student's file for a test.
    #[cfg(test)]
    pub(crate) fn sample(path: &str, text: &str) -> Self {
        let language = Language::of(path.as_ref()).unwrap();
        Self::new(path.into(), language, text.to_owned(), Origin::Student)
    }
}

/// Whether Python source names its encoding in its first two lines, and that is not Unicode.
///
/// This is Python's own pattern. No grammar can be asked, since the text is not yet decoded.
fn names_its_encoding(text: &str) -> bool {
    let coding_line = regex!(r"\A(?:[ \t\f]*(?:#.*)?\n)??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)");
    coding_line.captures(text).is_some_and(|found| !found[1].to_lowercase().starts_with("utf"))
}
