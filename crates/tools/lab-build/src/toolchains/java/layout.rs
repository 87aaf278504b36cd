//! Java files, arranged as javac needs them.
//!
//! Course sites rename uploads and IDEs add folders, so a file's own path cannot be relied on.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use lab_code::Language;
use lab_code::java::Outline;
use lab_process::check_interrupt;

use crate::error::BuildError;
use crate::files::write;
use crate::note::Note;
use crate::rejection::{Rejection, RejectionKind};
use crate::sources::{Origin, Source};
use crate::tools::compiler_says;

/// The Java files of a submission, by the path that javac knows them by.
pub(super) struct Layout<'a> {
    files: BTreeMap<PathBuf, (&'a Source, Outline)>,
}

impl<'a> Layout<'a> {
    /// Gives each file its place. Where two declare one class, a note says which was used.
    pub(super) fn new(
        sources: &'a [Source],
        main: &Source,
        notes: &mut Vec<Note>,
    ) -> Result<Self, BuildError> {
        let mut outlined = Vec::new();
        for source in sources {
            check_interrupt()?;
            // Eclipse adds a module that the program does not need, and that would hide classes.
            let is_module = source.stem().starts_with("module-info");
            if source.language() == Language::Java && !is_module {
                outlined.push((source, Outline::of(&source.code, &source.stem())));
            }
        }
        // The strongest claim to a place sorts last.
        outlined.sort_by_cached_key(|(source, outline)| {
            let is_instructors = source.origin == Origin::Instructor;
            let is_well_named = outline.classes.contains(&source.stem());
            let is_code = !outline.classes.is_empty() && !source.is_unit_test();
            let is_beside_main = source.path.parent() == main.path.parent();
            (source.path == main.path, is_instructors, is_code, is_beside_main, is_well_named)
        });

        let mut files = BTreeMap::new();
        for (source, outline) in outlined {
            // The choice between two programs has a note already.
            if let Some((loser, _)) = files.insert(outline.path(), (source, outline))
                && !loser.has_main
            {
                notes.push(Note::used_instead_of(source.name(), loser.name()));
            }
        }
        Ok(Self { files })
    }

    /// Writes the files under `folder`.
    pub(super) fn write_to(&self, folder: &Path) -> Result<(), BuildError> {
        for (path, (source, _)) in &self.files {
            check_interrupt()?;
            write(&folder.join(path), source.text().as_bytes())?;
        }
        Ok(())
    }

    /// Lists the files, each with what it declares.
    pub(super) fn files(&self) -> impl Iterator<Item = (&Source, &Outline)> {
        self.files.values().map(|(source, outline)| (*source, outline))
    }

    /// Returns the place of each file that has one, by the file's own path.
    pub(super) fn places(&self) -> BTreeMap<&Path, &Path> {
        let mut places = BTreeMap::new();
        for (place, (source, _)) in &self.files {
            places.insert(source.path.as_path(), place.as_path());
        }
        places
    }

    /// Rejects the program in javac's `messages`, with the student's file names put back.
    ///
    /// A class that is missed only for want of a `package` line is explained.
    pub(super) fn reject(&self, messages: &str) -> Rejection {
        let mut lines = Vec::new();
        let mut undefined = Vec::new();
        let mut advice = None;
        // The file that the latest message is about.
        let mut faulted = None;
        for line in messages.lines() {
            if let Some((path, rest)) = line.split_once(':')
                && let Some(file) = self.files.get(without_dot(Path::new(path)))
            {
                lines.push(format!("{}:{rest}", file.0.name()));
                faulted = Some(file);
                continue;
            }
            if let (None, Some((source, outline))) = (&advice, faulted)
                && line.trim_start().starts_with("symbol:")
                && let Some(symbol) = line.split_whitespace().last()
            {
                advice = self.advice_on_package(source, outline, symbol);
                undefined.push(symbol.to_owned());
            }
            lines.push(line.to_owned());
        }
        let said = lines.join("\n");
        let mut rejection = compiler_says(&said);
        match advice {
            // It goes first, since long output is cut short. The cause stays javac's own.
            Some(advice) => rejection.reason = compiler_says(&format!("{advice}\n{said}")).reason,
            None => rejection.kind = RejectionKind::UndefinedNames(undefined),
        }
        rejection
    }

    /// Says which of the student's files to mend, if `user` misses `class` for want of a package.
    fn advice_on_package(&self, user: &Source, users: &Outline, class: &str) -> Option<String> {
        let mut files = self.files.values();
        let (owner, owners) = files.find(|(_, outline)| outline.file_stem == class)?;
        let (without, with, package) = match (&users.package, &owners.package) {
            (None, Some(package)) => (user, *owner, package),
            (Some(package), None) => (*owner, user, package),
            _ => return None,
        };
        let lacking = without.name();
        let having = with.name();
        Some(if without.origin == Origin::Instructor {
            format!("{having}: remove `package {package};`, since {lacking} is in no package.")
        } else {
            format!("{lacking}: the line `package {package};` is missing, which {having} has.")
        })
    }
}

/// Drops the `./` that javac puts before a file that it found for itself.
fn without_dot(path: &Path) -> &Path {
    path.strip_prefix(".").unwrap_or(path)
}

#[test]
fn of_two_files_with_one_class_the_one_with_its_name_is_used() {
    let sources = [
        Source::sample("Die.java", "class Die {}"),
        Source::sample("Die_2.java", "class Die {}"),
        Source::sample("Game.java", "class Game { void main() {} }"),
    ];
    let mut notes = Vec::new();
    Layout::new(&sources, &sources[2], &mut notes).unwrap();
    assert_eq!(notes, [Note::remark("Die.java was used, and not Die_2.java.")]);
}

#[test]
fn a_package_line_is_always_mended_in_the_students_file() {
    let mut sources = [
        Source::sample("Die.java", "class Die {}"),
        Source::sample("game-1.java", "package lab; class Game { void main() {} }"),
    ];
    fn explain(sources: &[Source]) -> String {
        let layout = Layout::new(sources, &sources[1], &mut Vec::new()).unwrap();
        layout.reject("lab/Game.java:3: error: cannot find symbol\n  symbol:   class Die").reason
    }
    assert_eq!(
        explain(&sources),
        "The compiler says:\n\
         Die.java: the line `package lab;` is missing, which game-1.java has.\n\
         game-1.java:3: error: cannot find symbol\n  symbol:   class Die"
    );
    sources[0].origin = Origin::Instructor;
    assert!(
        explain(&sources).starts_with("The compiler says:\ngame-1.java: remove `package lab;`")
    );
}
