//! Which of a submission's files make up its program.
//!
//! A folder may also hold tests, drafts and other programs, and no rule is about those.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use crate::code::Code;
use crate::java::Outline;
use crate::language::Language;

/// One source file or header.
#[derive(Clone, Debug)]
pub struct File {
    /// Where it is within the submission.
    pub path: PathBuf,
    /// What its author calls it.
    pub name: String,
    /// What it holds.
    pub code: Code,
    /// Whether the instructor added it.
    pub is_instructors: bool,
    /// Whether the program is started by it, so that its `main` is run.
    pub is_run: bool,
}

/// The files in one language that were built together.
#[derive(Clone, Debug)]
pub struct Program {
    /// What it is written in.
    pub language: Language,
    /// The files that it may use.
    pub files: Vec<File>,
    /// The paths of those that it surely does, such as the one with `main` and those that are linked to it.
    pub starts: Vec<PathBuf>,
}

impl Program {
    /// Adds what a later, `other` build of the same submission starts in, if that is in the same language.
    #[must_use]
    pub fn joined(mut self, other: Self) -> Self {
        if other.language == self.language {
            let known: HashSet<PathBuf> = self.files.iter().map(|file| file.path.clone()).collect();
            self.files.extend(other.files.into_iter().filter(|file| !known.contains(&file.path)));
            self.starts.extend(other.starts);
        }
        self
    }

    /// Lists the files that it starts in, and those that they lead to.
    pub fn used_files(&self) -> Vec<&File> {
        let starts: HashSet<&PathBuf> = self.starts.iter().collect();
        let mut used: Vec<&File> =
            self.files.iter().filter(|it| starts.contains(&it.path)).collect();
        if used.len() == self.files.len() {
            return used;
        }
        let mut providers: HashMap<String, Vec<&File>> = HashMap::new();
        for file in &self.files {
            for name in self.names_provided_by(file) {
                providers.entry(name).or_default().push(file);
            }
        }

        let mut paths: HashSet<&Path> = used.iter().map(|file| file.path.as_path()).collect();
        let mut read = 0;
        while let Some(&user) = used.get(read) {
            for name in names_wanted_by(user) {
                let rivals = providers.get(name).into_iter().flatten();
                // Of two files that have a name, the spare copy is further away or has a longer name.
                let provider = rivals.max_by_key(|file| {
                    let is_used = paths.contains(file.path.as_path());
                    (folders_shared(file, user), is_used, Reverse(file.name.len()))
                });
                if let Some(&provider) = provider
                    && paths.insert(&provider.path)
                {
                    used.push(provider);
                }
            }
            read += 1;
        }
        used
    }

    /// Gives all the student's code that it uses, as if that were one file.
    pub fn students_code(&self) -> Code {
        let files = self.used_files().into_iter().filter(|file| !file.is_instructors);
        let texts: Vec<&str> = files.map(|file| file.code.text()).collect();
        Code::new(texts.join("\n"), self.language)
    }

    /// Lists the names by which another file may use `file`.
    fn names_provided_by(&self, file: &File) -> Vec<String> {
        let stem = text_of(file.path.file_stem());
        let mut folders = file.path.iter().rev().skip(1);
        let mut names = vec![text_of(file.path.file_name()).to_owned()];
        match self.language {
            Language::Java => names.extend(Outline::of(&file.code, stem).classes),
            // What is linked is among the starts.
            Language::C | Language::CPlusPlus => {}
            // A library is known by the folder of its package, which holds `src`.
            Language::Rust if stem == "lib" => {
                names.push(text_of(folders.nth(1)).replace('-', "_"))
            }
            _ if matches!(stem, "mod" | "__init__" | "index") => {
                names.push(text_of(folders.next()).to_owned())
            }
            _ => names.push(stem.to_owned()),
        }
        names
    }
}

/// Lists the names in `file` that may stand for another file, each once and in the order of the alphabet.
fn names_wanted_by(file: &File) -> Vec<&str> {
    let code = &file.code;
    let imports = code.imports();
    let mut names = Vec::new();
    for import in &imports {
        names.extend(import.split(['/', '.']));
    }
    // A file may be named in full, as in `#include "dice.h"`.
    for text in imports.into_iter().chain(code.strings()) {
        let path = Path::new(text.trim_matches(['<', '>']));
        if path.extension().is_some() {
            names.push(text_of(path.file_name()));
        }
    }
    match code.language() {
        Language::Java => names.extend(code.words()),
        Language::Rust => names.extend(code.first_words_of("_ ::")),
        Language::Python | Language::JavaScript | Language::C | Language::CPlusPlus => {}
    }
    names.sort_unstable();
    names.dedup();
    names
}

/// Counts the folders that the paths of two files start with alike.
fn folders_shared(one: &File, other: &File) -> usize {
    one.path.iter().zip(&other.path).take_while(|(this, that)| this == that).count()
}

/// Gives a part of a path as text, which is empty if there is no such part.
fn text_of(part: Option<&OsStr>) -> &str {
    part.and_then(OsStr::to_str).unwrap_or_default()
}
