//! What a lab says about how its submissions are built.

use std::path::PathBuf;

use crate::harness::Harness;
use crate::java::WarmJavac;

/// How a lab wants a submission built.
#[derive(Clone, Copy, Debug, Default)]
pub struct Recipe<'a> {
    /// What the handout calls the program, which settles a choice between several.
    pub file_names: &'a [&'a str],
    /// The instructor's files, which are added to the student's.
    pub with: &'a [PathBuf],
    /// Whether a C or C++ variable that is never set holds 0, and not what changes with each launch.
    pub zeroes_variables: bool,
    /// What is to start in place of the student's program.
    pub harness: Option<&'a dyn Harness>,
    /// What to try before starting javac, where many submissions are built in turn.
    pub warm_javac: Option<&'a WarmJavac>,
}
