//! Choosing the file that starts the program.

use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::path::Path;

use lab_code::Language;
use lab_process::check_interrupt;
use lab_text::{escape, first_few, regex};

use crate::error::BuildError;
use crate::note::{Note, NoteKind};
use crate::rejection::{Rejection, RejectionKind};
use crate::sources::source::{Origin, Source};

/// Picks the program among `sources`, and notes which others it was chosen over.
pub(crate) fn choose_main<'a>(
    sources: &'a [Source],
    file_names: &[&str],
    notes: &mut Vec<Note>,
) -> Result<&'a Source, BuildError> {
    let stems: HashSet<String> = sources.iter().map(Source::stem).collect();
    let programs = programs(sources, &stems)?;

    let mut best = programs.clone();
    // Beside another language, JavaScript is most likely part of generated documentation.
    let mut students = sources.iter().filter(|source| source.origin != Origin::Instructor);
    if students.any(|source| source.language() != Language::JavaScript) {
        prefer(&mut best, |source| source.language() != Language::JavaScript);
    }
    prefer(&mut best, |source| source.origin != Origin::Instructor);
    prefer(&mut best, |source| !is_test(source, &stems));
    prefer(&mut best, |source| source.origin != Origin::StudentAsText);
    for name in file_names.iter().chain(&["Main", "index"]) {
        prefer(&mut best, |source| is_called(&source.stem(), name));
    }

    let main = match best[..] {
        [main] => main,
        [] => {
            let reason = "There is no `main` to start the program from.";
            return Err(Rejection::new(RejectionKind::NoMain, reason).into());
        }
        _ => return Err(several(best.iter().map(|source| source.name()))),
    };
    let mut others = Vec::new();
    for program in programs {
        if program.path != main.path && program.origin != Origin::Instructor {
            others.push(program.name());
        }
    }
    note_choice(&main.name(), others, notes);
    Ok(main)
}

/// Keeps the candidates that pass `test`, unless none does.
pub(crate) fn prefer<T>(candidates: &mut Vec<&T>, test: impl Fn(&T) -> bool) {
    if candidates.iter().any(|candidate| test(candidate)) {
        candidates.retain(|candidate| test(candidate));
    }
}

/// Whether `name` is the handout's, apart from letter case and the marks between its words.
pub(crate) fn is_called(name: &str, handouts_name: &str) -> bool {
    name.replace(['_', '-', ' '], "").eq_ignore_ascii_case(handouts_name)
}

/// Makes the error for programs that nothing tells apart.
pub(crate) fn several(names: impl Iterator<Item = String>) -> BuildError {
    BuildError::SeveralPrograms(first_few(names.map(|name| escape(&name))))
}

/// Notes which program was `chosen`, if there were `others`.
pub(crate) fn note_choice(chosen: &str, others: Vec<String>, notes: &mut Vec<Note>) {
    if !others.is_empty() {
        let text = format!("{chosen} was checked, and not {}.", first_few(others).join(", "));
        notes.push(Note::new(NoteKind::ChosenProgram, text));
    }
}

/// Finds the files that could start a program.
///
/// Any interpreted file can be run, so those count that nothing but a test imports.
pub(crate) fn programs<'a>(
    sources: &'a [Source],
    stems: &HashSet<String>,
) -> Result<Vec<&'a Source>, BuildError> {
    let mut importers: HashMap<&str, Vec<&Source>> = HashMap::new();
    for source in sources {
        check_interrupt()?;
        if source.language().is_interpreted() && !is_test(source, stems) {
            for name in imported_names(source) {
                importers.entry(name).or_default().push(source);
            }
        }
    }

    let mut programs = Vec::new();
    for source in sources {
        let stem = source.stem();
        let mut importers = importers.get(stem.as_str()).into_iter().flatten();
        let is_imported = importers.any(|other| {
            other.language() == source.language()
                && other.path != source.path
                && !other.is_draft_beside(source)
        });
        let is_script = source.language().is_interpreted() && !is_imported && stem != "__init__";
        if source.has_main || is_script {
            programs.push(source);
        }
    }
    Ok(programs)
}

/// Lists the names in a Python or JavaScript file that may be those of files that it imports.
fn imported_names(source: &Source) -> Vec<&str> {
    let mut names = Vec::new();
    for import in source.code.imports() {
        if source.language() == Language::Python {
            names.extend(import.split('.'));
        } else if import.starts_with('.') {
            names.extend(Path::new(import).file_stem().and_then(OsStr::to_str));
        }
    }
    names
}

/// Whether a file tests another.
///
/// `guess_test` is a test only beside `guess`: a program may well be called `typing_test`.
pub(crate) fn is_test(source: &Source, stems: &HashSet<String>) -> bool {
    let stem = source.stem();
    let tested = regex!(r"(?i)([_.]?test(s|er)?|\.spec)$").replace(&stem, "");
    regex!(r"(?i)^(conf)?test").is_match(&stem)
        || (tested != stem && stems.contains(tested.as_ref()))
        || source.is_unit_test()
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAIN: &str = "class A { public static void main(String[] a) {} }";

    fn notes_on(files: &[(&str, &str)]) -> Vec<String> {
        let sources: Vec<_> = files.iter().map(|(path, text)| Source::sample(path, text)).collect();
        let mut notes = Vec::new();
        choose_main(&sources, &["Lab4d"], &mut notes).unwrap();
        assert!(notes.iter().all(|note| note.kind == NoteKind::ChosenProgram));
        notes.into_iter().map(|note| note.text).collect()
    }

    #[test]
    fn a_choice_is_noted() {
        assert_eq!(
            notes_on(&[("Lab4d (1).java", MAIN), ("Lab4d.java", MAIN)]),
            ["Lab4d.java was checked, and not Lab4d (1).java."]
        );
        assert_eq!(
            notes_on(&[("src/main/App.java", MAIN), ("src/test/java/Main.java", MAIN)]),
            ["src/main/App.java was checked, and not src/test/java/Main.java."]
        );
    }

    #[test]
    fn javascript_is_the_program_only_where_nothing_else_is() {
        assert_eq!(
            notes_on(&[("Game.java", MAIN), ("doc/main.js", "")]),
            ["Game.java was checked, and not doc/main.js."]
        );
        let game = "const ask = require('./lib/ask');\nimport { roll } from \"./dice.mjs\";";
        let test = "require('./game.js')";
        let files =
            [("dice.mjs", ""), ("game.js", game), ("game.test.js", test), ("lib/ask.js", "")];
        assert_eq!(notes_on(&files), ["game.js was checked, and not game.test.js."]);
    }

    #[test]
    fn a_draft_that_imports_the_program_does_not_replace_it() {
        let mut sources = [Source::sample("game.py", ""), Source::sample("old.py", "import game")];
        sources[1].origin = Origin::StudentAsText;
        assert_eq!(choose_main(&sources, &[], &mut Vec::new()).unwrap().name(), "game.py");
    }

    #[test]
    fn the_program_is_found_among_two_thousand_modules() {
        let mut sources = Vec::new();
        for number in 0..2000 {
            let text = format!("import m{}", number + 1);
            sources.push(Source::sample(&format!("m{number}.py"), &text));
        }
        assert_eq!(choose_main(&sources, &[], &mut Vec::new()).unwrap().name(), "m0.py");
    }
}
