//! What a student is to do next, once every check of a built-in lab passes.

use std::path::Path;

use lab_code::Language;
use lab_file::USUAL_NAME;

use super::new::language_name;
use crate::built_in::{self, BUILT_IN};
use crate::lab::Lab;
use crate::options::{Options, Submission};

/// Says which lab follows `lab`, and how to start it in the language of `submission`.
///
/// There is nothing to say if `options` left checks out, or of a task that an instructor has set.
pub(super) fn advise(lab: Lab, options: &Options, submission: &Submission) -> Option<String> {
    if !options.only.is_empty() || !options.skip.is_empty() {
        return None;
    }
    let Some(next) = BUILT_IN.get(position_of(lab)? + 1) else {
        return Some("\nThat was the last of the labs. Well done!\n".to_owned());
    };
    let mut text = format!("\nNext comes {}.\n\n", next.summary);
    let is_in_a_labs_folder = Path::new(USUAL_NAME).is_file();
    if is_in_a_labs_folder {
        text += "  cd ..\n";
    }
    text += &format!("  labs new {}", next.judge.name);
    if let Some(language) = language_of(submission).and_then(language_name) {
        text += &format!(" --language {language}");
    }
    Some(text + "\n")
}

/// Finds the built-in lab that sets the same task as `lab`, as a folder from `labs new` does.
fn position_of(lab: Lab) -> Option<usize> {
    let lab = lab.definition();
    let name = lab.judge?.name;
    let ours: Lab = name.parse().ok()?;
    let is_same_task = lab.handout.students_copy == ours.definition().handout.students_copy;
    if is_same_task { built_in::position(name) } else { None }
}

/// Finds the language of a file, or of the first source file in a folder.
fn language_of(submission: &Submission) -> Option<Language> {
    let Submission::Path(path) = submission else { return None };
    lab_build::files_in(path).ok()?.iter().find_map(|file| Language::of(file))
}
