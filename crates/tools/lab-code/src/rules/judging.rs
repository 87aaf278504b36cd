//! Holding a program against a lab's rules.

use std::collections::HashSet;

use super::rule::{LANGUAGES, Rule};
use super::ruling::Ruling;
use super::starter::Starter;
use super::survey::Survey;
use super::unused::UnusedCode;
use super::work::Work;
use crate::code::Code;
use crate::language::Language;
use crate::program::{File, Program};

/// What a lab gives its students, which counts neither for nor against them.
#[derive(Debug, Default)]
pub struct Given {
    /// The files of its starter, in any languages.
    pub starter: Vec<Code>,
    /// The names that it chooses for them, such as that of the class with `main`.
    pub names: Vec<String>,
}

/// Judges each of the `rules` on a `program`, if there is any source. What was `given` does not count.
pub fn judge(rules: &[&Rule], program: Option<&Program>, given: &Given) -> Vec<Ruling> {
    let Some(program) = program else {
        return vec![Ruling::look("there is no source to read"); rules.len()];
    };
    let language = program.language;
    if !LANGUAGES.contains(&language) {
        let reason = format!("rules are not judged in {}", language.name());
        return vec![Ruling::look(reason); rules.len()];
    }
    let (instructors, mut students): (Vec<&File>, Vec<&File>) =
        program.used_files().into_iter().partition(|file| file.is_instructors);
    let all_students = program.files.iter().filter(|file| !file.is_instructors);
    let has_other_files = all_students.count() > students.len();

    let starters_code = in_language(&given.starter, language);
    let starters_files: Vec<Survey<'_>> = starters_code.iter().map(Survey::of_code).collect();
    let mut names: HashSet<&str> = given.names.iter().map(String::as_str).collect();
    names.extend(instructors.iter().flat_map(|file| file.code.words()));
    let starter = Starter::new(&starters_files, names);

    students.retain(|file| !starter.has_file(&file.code) && !file.code.text().trim().is_empty());
    let files: Vec<Survey<'_>> = students.into_iter().map(Survey::of_file).collect();
    let unused = UnusedCode::of(&files, &starter, &instructors);
    let work = Work { language, files: &files, has_other_files, starter, unused };
    rules.iter().map(|rule| work.judge(rule)).collect()
}

/// Picks out the `files` that a program in `language` could have, and takes them as that.
fn in_language(files: &[Code], language: Language) -> Vec<Code> {
    let usable = files.iter().filter(|code| language.can_use(code.language()));
    usable.map(|code| code.read_as(language)).collect()
}
