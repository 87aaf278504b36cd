//! Our own one-line programs, which tell a broken toolchain from a broken submission.

use lab_code::Language;

/// A correct program that prints nothing. A toolchain that cannot build and run it is at fault.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Probe {
    /// What is being tried, for the report.
    pub(crate) toolchain: &'static str,
    /// The path of its source file.
    pub(crate) file: &'static str,
    pub(crate) text: &'static str,
    /// Its `Cargo.toml`, if it needs one.
    pub(crate) manifest: Option<&'static str>,
}

impl Probe {
    pub(crate) const CARGO: Self = Self {
        manifest: Some("package = { name = 'probe', version = '0.1.0', edition = '2021' }"),
        ..Self::new("Cargo", "src/main.rs", "fn main() {}")
    };

    /// Returns the program for a language's usual toolchain.
    pub(crate) fn of(language: Language) -> Self {
        match language {
            Language::Java => {
                let text = "class Probe { public static void main(String[] arguments) {} }";
                Self::new("Java", "Probe.java", text)
            }
            Language::Python => Self::new("Python", "probe.py", "pass"),
            Language::C => {
                Self::new("C compiler", "probe.c", "#include <stdio.h>\nint main(void) {}")
            }
            Language::CPlusPlus => {
                Self::new("C++ compiler", "probe.cpp", "#include <iostream>\nint main() {}")
            }
            Language::Rust => Self::new("Rust", "probe.rs", "fn main() {}"),
            Language::JavaScript => Self::new("Node", "probe.js", "0;"),
        }
    }

    const fn new(toolchain: &'static str, file: &'static str, text: &'static str) -> Self {
        Self { toolchain, file, text, manifest: None }
    }
}
