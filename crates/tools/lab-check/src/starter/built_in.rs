//! Handing out the files that are compiled in.

use std::path::Path;

use lab_code::Language;
use lab_text::regex;

use crate::starter::folder::Folder;
use crate::starter_files::{BuiltInStarter, NamedText, RUST_MODULES, files};

/// Programs that do nothing, for a lab without a starter.
const BLANKS: &[NamedText] =
    files!("blank": "Main.java", "main.py", "main.rs", "main.c", "main.cpp", "main.js");

/// The typing lab's blank tracing tables, as `labs trace --sample N --blank` writes them.
const WORKSHEETS: &[NamedText] = files!("typing": "table1.txt", "table2.txt", "table3.txt");

/// With `[workspace]`, it builds even inside another project's folder.
const MANIFEST: &str = "\
[package]
name = \"solution\"
version = \"0.1.0\"
edition = \"2024\"

[dependencies]

[workspace]
";

/// Adds the files of `starter` that are in `language`.
pub(crate) fn add_starter(folder: &mut Folder, starter: &BuiltInStarter, language: Language) {
    for (name, text) in in_language(starter.files, language) {
        add_source(folder, language, name, text);
    }
}

/// Adds a program that does nothing. It takes the lab's `file_name`, if a class could have that.
pub(crate) fn add_blank(folder: &mut Folder, language: Language, file_name: Option<&String>) {
    let stem = file_name.filter(|name| regex!(r"^[A-Za-z]\w*$").is_match(name));
    for (name, text) in in_language(BLANKS, language) {
        match (stem, name.split_once('.')) {
            (Some(stem), Some((usual, extension))) if language != Language::Rust => {
                let text = text.replace(&format!("class {usual}"), &format!("class {stem}"));
                add_source(folder, language, &format!("{stem}.{extension}"), &text);
            }
            _ => add_source(folder, language, name, text),
        }
    }
}

/// Adds each worksheet that `task` names, unless the instructor's starter has its own.
pub(crate) fn add_worksheets(folder: &mut Folder, task: &str) {
    for (name, text) in WORKSHEETS {
        if task.contains(name) && !folder.has(Path::new(name)) {
            folder.add_text(name, text);
            folder.worksheets.push(name.into());
        }
    }
}

/// Picks out the `files` that are in `language`.
fn in_language(files: &[NamedText], language: Language) -> impl Iterator<Item = NamedText> {
    files.iter().copied().filter(move |(name, _)| Language::of(Path::new(name)) == Some(language))
}

/// Adds one source file. Rust gets a Cargo project round it.
fn add_source(folder: &mut Folder, language: Language, name: &str, text: &str) {
    let source_folder = Path::new(if language == Language::Rust { "src" } else { "" });
    folder.add_text(source_folder.join(name), text);
    folder.to_edit.get_or_insert(source_folder.join(name));
    if language != Language::Rust {
        return;
    }
    folder.add_text("Cargo.toml", MANIFEST);
    folder.add_text(".gitignore", "/target\n");
    for (module, module_text) in RUST_MODULES {
        if text.contains(&format!("mod {};", module.trim_end_matches(".rs"))) {
            folder.add_text(source_folder.join(module), module_text);
        }
    }
}
