//! Makes the folder in which a student starts a lab: the task, a program that builds, and a lab
//! file to check it against. The programs for the built-in labs are in `starters/`.

mod built_in;
mod folder;
mod instructors;
mod not_meant;

use std::path::Path;

use anyhow::{anyhow, ensure};
use lab_code::Language;
use lab_file::{ForStudents, USUAL_NAME};

use crate::definition::Definition;
pub(crate) use crate::starter::folder::Folder;
use crate::starter::instructors::InstructorFiles;
use crate::starter_files::{BuiltInStarter, suits_our_starters};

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

    let ours = lab.judge.and_then(|judge| BuiltInStarter::of(judge.name));
    let mut switches = Vec::new();
    if handout.has_rules_off_by_default() {
        switches.push("code");
    }
    if let Some(starter) = &settings.starter {
        instructors.add_starter(starter.get_ref(), language, &mut folder)?;
    } else if let Some(starter) = ours
        && suits_our_starters(&settings.variant)
    {
        let language = language.unwrap_or(starter.language);
        built_in::add_starter(&mut folder, starter, language);
        if lab.functions.is_some() && lab_judges::LANGUAGES.contains(&language) {
            switches.push("functions");
        }
    } else {
        let usual = ours.map_or(Language::Python, |starter| starter.language);
        let language = language.or(instructors.language()).unwrap_or(usual);
        built_in::add_blank(&mut folder, language, settings.file_names.first());
    }

    let mut new_paths = instructors.add_needed_files(&mut folder)?;
    if lab.has_rules_of_its_own() {
        instructors.keep_starter(&mut folder, &mut new_paths)?;
    }
    if lab.judge.is_some_and(|judge| judge.name == lab_judges::TYPING.name) {
        built_in::add_worksheets(&mut folder, &handout.students_copy);
    }
    let lab_file = handout.students_file(&ForStudents { switches, new_paths });
    let lab_file = lab_file
        .map_err(|mistake| anyhow!(mistake.render(&file.display().to_string(), &handout.text)))?;
    for (name, text) in [(USUAL_NAME, &lab_file), (TASK, &lab.task())] {
        ensure!(
            !folder.has(Path::new(name)),
            "the lab hands out a {name}, but `labs new` writes that file; rename it"
        );
        folder.add_text(name, text);
    }
    Ok(folder)
}
