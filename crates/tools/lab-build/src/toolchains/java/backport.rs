//! Letting an older JDK build the first programs that Java 25 teaches. Every line keeps its number.
//!
//! Those may have no class around `main`, a `main` that is not `public static`, and `IO.println`.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;

use lab_text::regex;

use super::layout::Layout;
use super::outline::Outline;
use crate::files::write;
use crate::sources::Source;

/// The class that starts a program whose `main` an older JVM would not.
pub(super) const LAUNCHER_CLASS: &str = "LabsLauncher";
const LAUNCHER: &str = include_str!("../../../java/LabsLauncher.java");
const IO: &str = include_str!("../../../java/IO.java");

/// What stands for the module `java.base`, all of which a file with no class imports.
const BASE_IMPORTS: &str = "import java.io.*; import java.math.*; import java.nio.file.*; \
    import java.text.*; import java.time.*; import java.time.format.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.function.*; import java.util.regex.*; \
    import java.util.stream.*;";

/// Adapts the files of `layout`, which have been written in `folder`. Returns whether any needed it.
pub(super) fn adapt_files(layout: &Layout<'_>, folder: &Path) -> io::Result<bool> {
    let mut is_adapted = false;
    let mut packages_with_io = BTreeSet::new();
    for (source, outline) in layout.files() {
        let text = with_class_and_imports(source, outline);
        if text != source.text {
            write(&folder.join(outline.path()), text.as_bytes())?;
            is_adapted = true;
        }
        if regex!(r"\bIO\s*(\.|::)\s*(print|readln)").is_match(&source.code()) {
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

/// Writes the launcher in `folder`, if `main` needs it. Returns whether it does.
pub(super) fn add_launcher(main: &Source, folder: &Path) -> io::Result<bool> {
    let code = main.code();
    let classic = regex!(r"\b((public|static)\s[\w\s]*){2}void\s+main\s*\(\s*[^)\s]");
    let is_needed = regex!(r"\bvoid\s+main\s*\(").is_match(&code) && !classic.is_match(&code);
    if is_needed {
        write(&folder.join(format!("{LAUNCHER_CLASS}.java")), LAUNCHER.as_bytes())?;
    }
    Ok(is_needed)
}

/// Gives a file the class and the imports that Java 25 would take as written.
fn with_class_and_imports(source: &Source, outline: &Outline) -> String {
    let text = regex!(r"(?m)^import module java\.base;").replace(&source.text, BASE_IMPORTS);
    if !outline.is_compact {
        return text.into_owned();
    }
    let comments_and_imports = regex!(r"(?s)^(\s|//[^\n]*|/\*.*?\*/|import\s[^;]*;)*");
    let (head, body) = text.split_at(comments_and_imports.find(&text).map_or(0, |it| it.end()));
    format!("{head}{BASE_IMPORTS} final class {} {{ {body}\n}}\n", outline.file_stem)
}
