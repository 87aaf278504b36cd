//! Building a submission with a driver: an instructor's program that calls its functions.

mod adapt;
mod fit;
mod module;

use std::path::Path;

use lab_code::Language;
use lab_process::{Launch, Runner};

use self::fit::{DriverFiles, add_driver, read_driver};
use crate::confined;
use crate::error::BuildError;
use crate::note::Note;
use crate::probe::Probe;
use crate::project::Project;
use crate::recipe::Recipe;
use crate::sources::Source;
use crate::submission::{Built, assign_blame, with_notes};
use crate::toolchains::{c, cargo, java, javascript, python, rust};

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
    let path = cargo::project_named_by(path).unwrap_or(path);
    let mut notes = Vec::new();
    let outcome = copy_and_compile(path, driver, recipe, runner, &mut notes);
    with_notes(outcome, notes)
}

/// Copies a submission, builds it with `driver`, and finds whose fault it is if that fails.
fn copy_and_compile(
    path: &Path,
    driver: Source,
    recipe: Recipe<'_>,
    runner: &Runner,
    notes: &mut Vec<Note>,
) -> Result<Built, BuildError> {
    let language = driver.language();
    let mut project = Project::copy(path, recipe, runner, notes)?;
    let files = add_driver(&mut project.contents, path, driver, recipe.file_names, notes)?;
    let outcome = compile(&project, files, notes);
    notes.extend(confined::note_on_denial(&project.contents.sources, runner));
    let launch = assign_blame(outcome, &project, Probe::of(language))?;
    let sources = &project.contents.sources;
    let program =
        project.program(Some(&sources[files.driver]), files.module.map(|it| &sources[it]));
    Ok(Built::of(&project, launch, program))
}

/// Hands the driver and what it calls to the toolchain for their language.
fn compile(
    project: &Project<'_>,
    files: DriverFiles,
    notes: &mut Vec<Note>,
) -> Result<Launch, BuildError> {
    let driver = &project.contents.sources[files.driver];
    let module = files.module.map(|module| &project.contents.sources[module]);
    let launch = match driver.language() {
        Language::Java => java::build(project, driver, notes),
        Language::C | Language::CPlusPlus => c::build_driver(project, driver, module, notes),
        Language::Rust => rust::build(project, driver),
        Language::Python => python::build_driver(project, driver, module, notes),
        Language::JavaScript => javascript::build_driver(project, driver, module, notes),
    };
    project.with_nearby_data(driver, launch?)
}
