//! Letting an older JDK build the first programs that Java 25 teaches. Every line keeps its number.
//!
//! Those may have no class around `main`, a `main` that is not `public static`, and `IO.println`.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;

use lab_code::Code;
use lab_code::java::{self, Outline};
use lab_text::regex;

use super::layout::Layout;
use crate::files::write;
use crate::sources::Source;

/// The class that starts a program whose `main` an older JVM would not.
pub(super) const LAUNCHER_CLASS: &str = "labs_helpers.Launcher";
/// The path of its source, from the folder that javac runs in.
pub(crate) const LAUNCHER_FILE: &str = "labs_helpers/Launcher.java";
pub(crate) const LAUNCHER: &str = include_str!("../../../java/Launcher.java");
const IO: &str = include_str!("../../../java/IO.java");

/// The packages of the module `java.base`, all of which a file with no class imports.
const BASE_PACKAGES: &str = "io lang.annotation lang.invoke lang.ref lang.reflect math net nio \
    nio.channels nio.charset nio.file nio.file.attribute security text time time.chrono time.format \
    time.temporal time.zone util util.concurrent util.concurrent.atomic util.concurrent.locks \
    util.function util.jar util.regex util.stream util.zip";
/// The version that added the package `java.util.random`.
const WITH_RANDOM: u32 = 17;

/// Adapts the files of `layout`, which have been written in `folder`, to this `version` of Java.
///
/// Returns whether any needed it.
pub(super) fn adapt_files(layout: &Layout<'_>, folder: &Path, version: u32) -> io::Result<bool> {
    let imports = base_imports(version);
    let mut is_adapted = false;
    let mut packages_with_io = BTreeSet::new();
    for (source, outline) in layout.files() {
        let adapted = with_class_and_imports(source, outline, &imports);
        if adapted.text() != source.text() {
            write(&folder.join(outline.path()), adapted.text().as_bytes())?;
            is_adapted = true;
        }
        if java::uses_io(&source.code) {
            packages_with_io.insert((outline.path().with_file_name("IO.java"), &outline.package));
        }
    }

    // A program may have a class of its own by that name.
    if layout.files().any(|(_, outline)| outline.classes.iter().any(|class| class == "IO")) {
        return Ok(is_adapted);
    }
    for (path, package) in &packages_with_io {
        let first_line = package.as_ref().map(|name| format!("package {name};\n"));
        write(&folder.join(path), (first_line.unwrap_or_default() + IO).as_bytes())?;
    }
    Ok(is_adapted || !packages_with_io.is_empty())
}

/// Whether an older JVM could start the program in `main` only through the launcher.
pub(super) fn needs_launcher(main: &Source) -> bool {
    main.code.has_void_main() && !java::has_classic_main(&main.code)
}

/// Takes what was put before a file's first line of code out of javac's `messages`, which quote lines.
pub(super) fn without_our_additions(messages: &str) -> String {
    let addition = regex!(r"(import java\.[a-z.]+\.\*;){20,}( final class \w+ \{ )?");
    let mut cleaned = String::new();
    // How much was taken out of the line above, under which javac puts a caret.
    let mut taken = 0;
    for line in messages.lines() {
        let line = line.strip_prefix(&" ".repeat(taken)).unwrap_or(line);
        let own = addition.replace(line, "");
        taken = line.len() - own.len();
        cleaned += &format!("{own}\n");
    }
    cleaned
}

/// Writes the imports that stand for the module `java.base` in this `version` of Java.
fn base_imports(version: u32) -> String {
    let mut packages: Vec<&str> = BASE_PACKAGES.split_whitespace().collect();
    if version >= WITH_RANDOM {
        packages.push("util.random");
    }
    packages.iter().map(|package| format!("import java.{package}.*;")).collect()
}

/// Gives a file the class and the `imports` that Java 25 would take as written.
fn with_class_and_imports(source: &Source, outline: &Outline, imports: &str) -> Code {
    let code = java::with_base_imports(&source.code, imports);
    if !outline.is_compact {
        return code;
    }
    java::enclosed(&code, &format!("{imports} final class {} {{ ", outline.file_stem))
}
