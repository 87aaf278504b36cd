//! Adding a driver to the copy of a submission, in a place from which it can call the student's code.

use std::io;
use std::path::{Path, PathBuf};

use lab_code::{Language, is_header};

use super::{adapt, module};
use crate::error::BuildError;
use crate::files::{read, write};
use crate::note::Note;
use crate::sources::{Contents, Origin, Source, locate_executable, no_source};

/// What a driver is called when the student has taken its name.
const SPARE_NAME: &str = "lab_driver";

/// Where a driver and the file that it calls are in [`Contents::sources`].
#[derive(Clone, Copy, Debug)]
pub(super) struct DriverFiles {
    /// The driver, which starts the program.
    pub(super) driver: usize,
    /// The student's file that it is most likely to call. There is none if all is in headers.
    pub(super) module: Option<usize>,
}

/// Reads a driver. Whatever is wrong with it is no fault of the submission's.
pub(super) fn read_driver(path: &Path) -> Result<Source, BuildError> {
    let (Some(language), Some(name)) = (Language::of(path), path.file_name()) else {
        let cause = "a driver must be source in Java, Python, C, C++, Rust or JavaScript";
        return Err(BuildError::Unreadable(path.to_owned(), io::Error::other(cause)));
    };
    Ok(Source::decode(name.into(), language, &read(path)?, Origin::Instructor))
}

/// Adds `driver` to the copy of the submission `original`, and adapts each to the other.
///
/// The first of `file_names` is what the driver calls the student's file.
pub(super) fn add_driver(
    contents: &mut Contents,
    original: &Path,
    mut driver: Source,
    file_names: &[&str],
    notes: &mut Vec<Note>,
) -> Result<DriverFiles, BuildError> {
    for source in &mut contents.sources {
        if driver.language() == Language::CPlusPlus && source.may_be_c_plus_plus() {
            source.code = source.code.read_as(Language::CPlusPlus);
        }
    }
    let module = module::choose(&contents.sources, &driver, file_names)?;
    let neighbour = match module {
        Some(module) => {
            let name = file_names.first().copied().filter(|name| driver.code.mentions(name));
            adapt::to_each_other(contents, module, &mut driver, name, notes)?;
            &contents.sources[module].path
        }
        None => find_header(contents, original, driver.language())
            .ok_or_else(|| nothing_to_call(contents, original, driver.language()))?,
    };
    driver.path = place_beside(neighbour, &driver, &contents.folder);
    copy_helpers_beside(&driver, contents)?;
    contents.add_source(driver)?;
    Ok(DriverFiles { driver: contents.sources.len() - 1, module })
}

/// Copies the instructor's other sources to where `driver` imports from, which may be further down.
fn copy_helpers_beside(driver: &Source, contents: &Contents) -> io::Result<()> {
    // The compilers of Java, C and C++ find them anywhere.
    if !driver.language().is_interpreted() && driver.language() != Language::Rust {
        return Ok(());
    }
    for helper in &contents.sources {
        let path = contents.folder.join(driver.path.with_file_name(&helper.path));
        if helper.origin == Origin::Instructor && !path.exists() {
            write(&path, &helper.bytes())?;
        }
    }
    Ok(())
}

/// Finds a header of the student's, which in C and C++ may hold all the code.
fn find_header<'a>(
    contents: &'a Contents,
    original: &Path,
    language: Language,
) -> Option<&'a PathBuf> {
    if !matches!(language, Language::C | Language::CPlusPlus) || other_language(contents).is_some()
    {
        return None;
    }
    contents.others.iter().find(|path| {
        let is_students = original.ends_with(path) || original.join(path).is_file();
        is_students && is_header(path)
    })
}

/// Finds the student's language, given that it is not the driver's.
fn other_language(contents: &Contents) -> Option<Language> {
    let source = contents.sources.iter().find(|source| source.origin != Origin::Instructor)?;
    Some(source.language())
}

/// Rejects a submission that has no source in the driver's `language`.
fn nothing_to_call(contents: &Contents, original: &Path, language: Language) -> BuildError {
    let what = match other_language(contents) {
        Some(other) => format!("in {}", other.name()),
        None if locate_executable(original).is_ok() => "an executable".to_owned(),
        None => return no_source(&contents.others),
    };
    let language = language.name();
    BuildError::rejected(format!(
        "The submission is {what}, but its functions are called from {language}. \
         Hand in source in {language}."
    ))
}

/// Finds a path for `driver`, near the student's file `neighbour`, that nothing in `folder` has.
fn place_beside(neighbour: &Path, driver: &Source, folder: &Path) -> PathBuf {
    let mut path = neighbour.with_file_name(&driver.path);
    // The student's `package.json` may say that every `.js` file is a module.
    if driver.code.is_common_js() {
        path.set_extension("cjs");
    }
    if !folder.join(&path).exists() {
        path
    } else if driver.language() == Language::Java {
        // It keeps the name of its class, and javac never sees the folder.
        path.with_file_name(SPARE_NAME).join(&driver.path)
    } else {
        path.with_file_name(SPARE_NAME).with_extension(path.extension().unwrap_or_default())
    }
}
