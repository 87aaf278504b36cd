//! Makes the folder in which a student starts a lab: the task, a program that builds, and a lab
//! file to check it against. The programs for the built-in labs are in `starters/`.

mod built_in;
mod folder;
mod instructors;
mod not_meant;

use std::path::Path;

use anyhow::{anyhow, ensure};
use lab_code::Language;
use lab_file::{USUAL_NAME, Variant};

use crate::definition::Definition;
use crate::starter::built_in::Starter;
pub(crate) use crate::starter::folder::Folder;
use crate::starter::instructors::InstructorFiles;

/// The file that has the task.
pub(crate) const TASK: &str = "task.md";

/// Gathers all that the student's folder is to hold, and writes nothing.
///
/// The `lab` was read from `file`, unless it is built in. `language` is the student's choice.
pub(crate) fn prepare(
    lab: &Definition,
    file: &Path,
    language: Option<Language>,
) -> anyhow::Result<Folder> {
    let handout = &lab.handout;
    let settings = &handout.settings;
    let instructors = InstructorFiles::new(handout, file);
    let mut folder = Folder::default();

    let ours = lab.judge.and_then(|judge| Starter::of(judge.name));
    let mut calls_functions = false;
    if let Some(starter) = &settings.starter {
        instructors.add_starter(starter.get_ref(), language, &mut folder)?;
    } else if let Some(starter) = ours
        && suits_our_starter(&settings.variant)
    {
        let language = language.unwrap_or(starter.language);
        starter.add_to(&mut folder, language);
        calls_functions = lab.functions.is_some() && lab_judges::LANGUAGES.contains(&language);
    } else {
        let usual = ours.map_or(Language::Python, |starter| starter.language);
        let language = language.or(instructors.language()).unwrap_or(usual);
        built_in::add_blank(&mut folder, language, settings.file_names.first());
    }

    let places = instructors.add_needed_files(&mut folder)?;
    if lab.judge.is_some_and(|judge| judge.name == lab_judges::TYPING.name) {
        built_in::add_worksheets(&mut folder, &handout.students_copy);
    }
    let lab_file = handout.students_file(calls_functions, &places);
    let lab_file = lab_file
        .map_err(|mistake| anyhow!(mistake.render(&file.display().to_string(), &handout.text)))?;
    for (name, text) in [(USUAL_NAME, &lab_file), (TASK, &handout.students_copy)] {
        ensure!(
            !folder.has(Path::new(name)),
            "the lab hands out a {name}, but `labs new` writes that file; rename it"
        );
        folder.add_text(name, text);
    }
    Ok(folder)
}

/// Whether `variant` leaves alone the numbers that our own starters have written out.
fn suits_our_starter(variant: &Variant) -> bool {
    variant.range.is_none() && variant.tries.is_none() && variant.rolls.is_none()
}
