//! Letting a program find its files as it did on Windows or macOS.
//!
//! There, `"Data\\Words.TXT"` may open `data/words.txt`. So a file is copied under each such name.

use std::collections::{BTreeSet, HashMap};

use crate::error::BuildError;
use crate::files::{copy, is_free};
use crate::sources::contents::Contents;

/// How many spellings of one path are heeded, since each is a whole copy of the file.
const MOST_SPELLINGS: usize = 3;

/// Copies each file of `contents` that is not source to the other spellings that its sources quote.
pub(crate) fn add_other_spellings(contents: &mut Contents) -> Result<(), BuildError> {
    if contents.others.is_empty() {
        return Ok(());
    }
    let quoted = quoted_paths(contents);
    for file in contents.others.clone() {
        // The program may name it from any folder above it.
        for folder in file.ancestors().skip(1) {
            let within = file.strip_prefix(folder).unwrap_or(&file).to_string_lossy();
            for spelling in quoted.get(&plain(&within)).into_iter().flatten().take(MOST_SPELLINGS) {
                let other = folder.join(spelling);
                if is_free(&contents.folder.join(&other)) {
                    copy(&contents.folder.join(&file), &contents.folder.join(&other))?;
                    contents.others.push(other);
                }
            }
        }
    }
    Ok(())
}

/// Lists what the sources have in quotes that could be a file's path, by its [`plain`] form.
fn quoted_paths(contents: &Contents) -> HashMap<String, BTreeSet<String>> {
    let mut paths: HashMap<String, BTreeSet<String>> = HashMap::new();
    for source in &contents.sources {
        for string in source.code.strings().into_iter().filter(|string| string.contains('.')) {
            let path = string.replace(r"\\", r"\");
            paths.entry(plain(&path)).or_default().insert(path);
        }
    }
    paths
}

/// Writes a path in lower case, with `/` between its parts and no `./` before them.
fn plain(path: &str) -> String {
    let path = path.to_lowercase().replace('\\', "/");
    path.strip_prefix("./").unwrap_or(&path).to_owned()
}
