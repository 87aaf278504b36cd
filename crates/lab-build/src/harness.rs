//! A program of the checker's own, which starts in place of the student's and calls its functions.

use std::fmt::Debug;
use std::fs;

use lab_sources::{Language, Source};
use lab_text::regex;

use crate::error::BuildError;
use crate::project::Project;

/// The class that a harness in Java must declare.
pub(crate) const JAVA_CLASS: &str = "LabsHarness";

/// Writes harnesses. Unlike a driver, one is built with all the tools of the student's own program.
pub trait Harness: Debug {
    /// Writes the harness for the program that starts in `main`, or `None` if there can be none.
    ///
    /// - In Java it is the class `LabsHarness`, whose first argument is the program's class. It can
    ///   read the names of parameters.
    /// - In Python it is a script, whose first argument is the program's file.
    /// - In Rust it is added to the end of `main`, and has the new `fn main`.
    fn source(&self, main: &Source, sources: &[Source]) -> Option<String>;
}

/// Gives the source of the harness for `main`, if the recipe asks for one.
pub(crate) fn source_for(
    project: &Project<'_>,
    main: &Source,
) -> Result<Option<String>, BuildError> {
    let Some(harness) = project.recipe.harness else { return Ok(None) };
    match harness.source(main, &project.contents.sources) {
        Some(source) => Ok(Some(source)),
        None => Err(BuildError::Rejected(format!("No harness fits {}.", main.name()))),
    }
}

/// Gives each Rust program in the copy the harness for its `main`, if the recipe asks for one.
pub(crate) fn add_to_rust(project: &Project<'_>) -> Result<(), BuildError> {
    for source in &project.contents.sources {
        let is_program =
            source.language == Language::Rust && source.has_main && source.stem() != "build";
        if is_program && let Some(harness) = source_for(project, source)? {
            let renamed = regex!(r"\bfn\s+main\b").replace_all(&source.text, "fn _students_main");
            fs::write(project.contents.folder.join(&source.path), format!("{renamed}\n{harness}"))?;
        }
    }
    Ok(())
}
