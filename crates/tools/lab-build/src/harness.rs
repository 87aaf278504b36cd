//! A program of the checker's own, which starts in place of the student's and calls its functions.

use std::fs;

use lab_text::regex;

use crate::error::BuildError;
use crate::project::Project;
use crate::sources::{Language, Source};

/// The class that a harness in Java must declare.
pub(crate) const JAVA_CLASS: &str = "LabsHarness";

/// Gives the source of the harness for `main`, if the recipe asks for one.
pub(crate) fn source_for(
    project: &Project<'_>,
    main: &Source,
) -> Result<Option<String>, BuildError> {
    let Some(harness) = project.recipe.harness else { return Ok(None) };
    match harness.source(main, &project.contents.sources) {
        Some(source) => Ok(Some(source)),
        None => Err(BuildError::rejected(format!("No harness fits {}.", main.name()))),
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
