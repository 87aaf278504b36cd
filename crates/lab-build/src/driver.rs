//! Building a submission with a driver: an instructor's program that calls its functions.

use std::path::Path;

use lab_process::{Launch, Runner};
use lab_sources::{Driven, Language, add_driver, read_driver};

use crate::error::BuildError;
use crate::probe::Probe;
use crate::project::Project;
use crate::recipe::Recipe;
use crate::submission::{Built, assign_blame, copy, with_notes};
use crate::{c, cargo, java, javascript, python, rust};

/// Does what [`build`](crate::build) does, but the program starts in the instructor's file `driver`.
///
/// The recipe's first file name is what the driver calls the student's file, whatever its real name.
pub fn build_with_driver(
    path: &Path,
    driver: &Path,
    recipe: Recipe<'_>,
    runner: &Runner,
) -> Result<Built, BuildError> {
    let driver = read_driver(driver)?;
    let language = driver.language;
    let path = cargo::project_named_by(path).unwrap_or(path);
    let mut notes = Vec::new();
    let outcome = copy(path, recipe, runner, &mut notes).and_then(|mut project| {
        let driven =
            add_driver(&mut project.contents, path, driver, recipe.file_names, &mut notes)?;
        let launch = compile(&project, driven, &mut notes);
        Ok((assign_blame(launch, &project, Probe::of(language))?, language))
    });
    with_notes(outcome, notes)
}

/// Hands the driver and what it calls to the toolchain for their language.
fn compile(
    project: &Project<'_>,
    driven: Driven,
    notes: &mut Vec<String>,
) -> Result<Launch, BuildError> {
    let driver = &project.contents.sources[driven.driver];
    let module = driven.module.map(|module| &project.contents.sources[module]);
    let build_script = match driver.language {
        Language::Java => return java::build(project, driver, notes),
        Language::C | Language::CPlusPlus => {
            return c::build_driver(project, driver, module, notes);
        }
        Language::Rust => return rust::build(project, driver),
        Language::Python => python::build,
        Language::JavaScript => javascript::build,
    };
    // The student's syntax is checked too.
    if let Some(module) = module {
        build_script(project, module)?;
    }
    build_script(project, driver)
}
