//! The changes that let a driver call a student's code. Every line keeps its number.

use std::{fs, io};

use lab_code::java::{self, Outline};
use lab_code::{Code, Language, rust};

use crate::files::write;
use crate::note::Note;
use crate::sources::{Contents, Origin, Source};

/// Adapts the student's files and `driver`, which may know the source at `module` as `name`.
pub(super) fn to_each_other(
    contents: &mut Contents,
    module: usize,
    driver: &mut Source,
    name: Option<&str>,
    notes: &mut Vec<Note>,
) -> io::Result<()> {
    let sources = &mut contents.sources;
    match driver.language() {
        Language::Java => join_package(sources, module, driver),
        Language::C | Language::CPlusPlus => rename_mains(sources, driver.language()),
        Language::Python | Language::JavaScript => {
            sources[module].code = sources[module].code.without_call_of_main();
        }
        Language::Rust => make_rust_module(sources, module, driver, name),
    }
    for source in &contents.sources {
        if source.language() == driver.language() && source.origin != Origin::Instructor {
            write(&contents.folder.join(&source.path), &source.bytes())?;
        }
    }
    match name.and_then(|name| imported_file(driver, name)) {
        Some(file) => copy_as(contents, module, &file, notes),
        None => Ok(()),
    }
}

/// Works out which file `driver` looks for when it imports `name`, if it needs one.
fn imported_file(driver: &Source, name: &str) -> Option<String> {
    match driver.language() {
        Language::Java => None,
        Language::Python => Some(format!("{name}.py")),
        Language::Rust => Some(format!("{name}.rs")),
        Language::JavaScript => {
            mentioned_file(driver, name, &["mjs", "cjs"]).or(Some(format!("{name}.js")))
        }
        Language::C | Language::CPlusPlus => {
            mentioned_file(driver, name, &["c", "cc", "cpp", "cxx"])
        }
    }
}

/// Finds the file called `name`, with one of these `extensions`, that `driver` mentions.
fn mentioned_file(driver: &Source, name: &str, extensions: &[&str]) -> Option<String> {
    let mut files = extensions.iter().map(|extension| format!("{name}.{extension}"));
    files.find(|file| driver.code.mentions(file))
}

/// Copies the source at `module` to `file` in the same folder, unless that was handed in.
fn copy_as(
    contents: &Contents,
    module: usize,
    file: &str,
    notes: &mut Vec<Note>,
) -> io::Result<()> {
    let module = &contents.sources[module];
    let path = module.path.with_file_name(file);
    if contents.sources.iter().any(|source| source.path == path) {
        return Ok(());
    }
    notes.push(Note::remark(format!("{} was used as {file}.", module.name())));
    let path = contents.folder.join(path);
    // Where letter case does not tell files apart, it still matters to Python.
    if path.is_file() {
        fs::remove_file(&path)?;
    }
    write(&path, &module.bytes())
}

/// Moves the instructor's Java files into the student's package, unless the driver knows of it.
fn join_package(sources: &mut [Source], module: usize, driver: &mut Source) {
    // It is compiled with the driver, in case a class in it is not named after the file.
    sources[module].has_main = false;
    let Some(package) = package_of(&sources[module]) else { return };
    if java::imports_from(&driver.code, &[&package]) || package_of(driver).is_some() {
        return;
    }
    for source in sources.iter_mut().chain([driver]) {
        let is_instructors =
            source.origin == Origin::Instructor && source.language() == Language::Java;
        if is_instructors && package_of(source).is_none() {
            source.code =
                Code::new(format!("package {package}; {}", source.text()), Language::Java);
        }
    }
}

/// Reads a Java file's `package` line.
fn package_of(source: &Source) -> Option<String> {
    Outline::of(&source.code, &source.stem()).package
}

/// Renames the student's `main` in C or C++. A macro would reach a driver that includes the file.
fn rename_mains(sources: &mut [Source], language: Language) {
    for source in sources {
        if source.language() == language && source.origin != Origin::Instructor && source.has_main {
            source.code = source.code.with_main_renamed("students_main");
        }
    }
}

/// Lets Rust that was written as a whole crate be one of the driver's modules.
fn make_rust_module(
    sources: &mut [Source],
    module: usize,
    driver: &mut Source,
    name: Option<&str>,
) {
    let root = &mut sources[module];
    root.code = rust::with_public_functions(&root.code);
    if !root.has_main && root.stem() != "lib" {
        return;
    }
    let name = name.map_or(root.stem(), str::to_owned);
    driver.code = rust::with_path_of_module(&driver.code, &name);
    for source in sources {
        if source.language() == Language::Rust && source.origin != Origin::Instructor {
            source.code = rust::within_module(&source.code, &name);
        }
    }
}
