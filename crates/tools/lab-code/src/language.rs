//! The languages, and the file names that go with them.

use std::path::Path;

/// A language that submissions can be built from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// Java.
    Java,
    /// Python 3.
    Python,
    /// C.
    C,
    /// C++.
    CPlusPlus,
    /// Rust.
    Rust,
    /// JavaScript, run by Node.
    JavaScript,
}

impl Language {
    /// Tells a file's language by its extension, in any letter case.
    pub fn of(path: &Path) -> Option<Self> {
        match extension(path)?.as_str() {
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            "c" => Some(Self::C),
            "cc" | "cpp" | "cxx" | "c++" => Some(Self::CPlusPlus),
            "rs" => Some(Self::Rust),
            "js" | "mjs" | "cjs" => Some(Self::JavaScript),
            _ => None,
        }
    }

    /// Does the same, but takes a header for C.
    pub fn of_code_in(path: &Path) -> Option<Self> {
        if is_header(path) { Some(Self::C) } else { Self::of(path) }
    }

    /// Tells the language of a file such as `Lab4d.java.txt`, which is how Notepad saves source.
    pub fn under_txt(path: &Path) -> Option<Self> {
        if extension(path)? == "txt" { Self::of(&path.with_extension("")) } else { None }
    }

    /// Returns what people call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Java => "Java",
            Self::Python => "Python",
            Self::C => "C",
            Self::CPlusPlus => "C++",
            Self::Rust => "Rust",
            Self::JavaScript => "JavaScript",
        }
    }

    /// Whether a program in it can have a file in the `other`. A header counts as C.
    pub fn can_use(self, other: Self) -> bool {
        self == other || (self, other) == (Self::CPlusPlus, Self::C)
    }

    /// Whether a program needs its source files while it runs.
    pub fn is_interpreted(self) -> bool {
        matches!(self, Self::Python | Self::JavaScript)
    }
}

/// Whether a file's name is that of source in any language, as it is or as Notepad saves it.
pub fn is_source(path: &Path) -> bool {
    Language::of(path).or(Language::under_txt(path)).is_some()
}

/// Whether a file's name is that of a header of C or C++.
pub fn is_header(path: &Path) -> bool {
    matches!(extension(path).as_deref(), Some("h" | "hh" | "hpp"))
}

/// Returns a file's extension in lower case.
pub fn extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_lowercase())
}
