//! The starters that are compiled in.

use std::path::Path;

use lab_code::Language;
use lab_text::regex;

use crate::starter::folder::Folder;

/// A file's name and text.
type File = (&'static str, &'static str);

/// Compiles in some files of one folder under `starters`.
macro_rules! files {
    ($folder:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!("../../starters/", $folder, "/", $name)))),+]
    };
}

/// One built-in lab's starter, in every language.
pub(crate) struct Starter {
    lab: &'static str,
    /// The handout's language.
    pub(crate) language: Language,
    /// In each language, the file to edit comes first.
    files: &'static [File],
}

const STARTERS: [Starter; 6] = [
    Starter {
        lab: "guess",
        language: Language::Java,
        files: files!("guess": "Lab4d.java", "guessing_game.py", "main.rs", "guessing_game.c", "guessing_game.cpp"),
    },
    Starter {
        lab: "guess-simple",
        language: Language::Python,
        files: files!("guess-simple": "Guess.java", "guess.py", "main.rs", "guess.c", "guess.cpp"),
    },
    Starter {
        lab: "yahtzee",
        language: Language::Java,
        files: files!("yahtzee": "Yahtzee.java", "Die.java", "yahtzee.py", "main.rs", "yahtzee.c", "yahtzee.cpp"),
    },
    Starter {
        lab: "typing",
        language: Language::Java,
        files: files!("typing": "TypingTutor.java", "typing_tutor.py", "main.rs", "typing_tutor.c", "typing_tutor.cpp"),
    },
    Starter {
        lab: "twisty",
        language: Language::Java,
        files: files!("twisty": "Twisty.java", "twisty.py", "main.rs", "twisty.c", "twisty.cpp"),
    },
    Starter {
        lab: "squares",
        language: Language::Java,
        files: files!("squares": "Squares.java", "squares.py", "main.rs", "squares.c", "squares.cpp"),
    },
];

/// Programs that do nothing, for a lab without a starter.
const BLANKS: &[File] =
    files!("blank": "Main.java", "main.py", "main.rs", "main.c", "main.cpp", "main.js");
/// What a Rust starter may declare with `mod`. They spare it any dependency, and so the network.
const RUST_MODULES: &[File] = files!("rust": "input.rs", "random.rs");

/// The typing lab's blank tracing tables, as `labs trace --sample N --blank` writes them.
const WORKSHEETS: &[File] = files!("typing": "table1.txt", "table2.txt", "table3.txt");

/// With `[workspace]`, it builds even inside another project's folder.
const MANIFEST: &str = "\
[package]
name = \"solution\"
version = \"0.1.0\"
edition = \"2024\"

[dependencies]

[workspace]
";

impl Starter {
    /// Finds the starter of the built-in `lab`.
    pub(crate) fn of(lab: &str) -> Option<&'static Self> {
        STARTERS.iter().find(|starter| starter.lab == lab)
    }

    /// Adds its files in `language` to `folder`.
    pub(crate) fn add_to(&self, folder: &mut Folder, language: Language) {
        for (name, text) in in_language(self.files, language) {
            add_source(folder, language, name, text);
        }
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
fn in_language(files: &[File], language: Language) -> impl Iterator<Item = File> {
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
