//! The source of the harness for each language.
//!
//! Java and Python find a function while they run. For Rust, each call is written to fit.

use lab_build::{Harness, Source};
use lab_code::Language;

use crate::functions::check::Functions;
use crate::functions::rust_main::rust_main;

const JAVA: &str = include_str!("../../harness/LabsHarness.java");
const PYTHON: &str = include_str!("../../harness/labs_harness.py");

impl Harness for Functions {
    fn source(&self, main: &Source, sources: &[Source]) -> Option<String> {
        match main.language() {
            Language::Python => Some(PYTHON.to_owned()),
            Language::Java => Some(JAVA.to_owned()),
            Language::Rust => rust_main(self.list, main, sources),
            Language::C | Language::CPlusPlus | Language::JavaScript => None,
        }
    }
}
