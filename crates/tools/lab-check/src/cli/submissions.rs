//! The submissions that a command line names.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::ensure;

use super::args::Args;
use crate::error::CheckError;
use crate::options::Submission;

/// What file managers and archivers leave in a folder, besides hidden files.
const LITTER: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];

/// A submission, and what the report calls it.
pub(super) struct NamedSubmission {
    pub(super) name: String,
    pub(super) submission: Submission,
}

/// Lists the submissions, of which there is at least one. Fails if any path is missing.
pub(super) fn list(args: &Args) -> anyhow::Result<Vec<NamedSubmission>> {
    let paths: Vec<PathBuf> = args.paths.iter().flat_map(|path| expand(path)).collect();
    for path in &paths {
        fs::metadata(path).map_err(|error| CheckError::Unreadable(path.clone(), error))?;
    }
    if let [program, arguments @ ..] = &args.command[..] {
        let name = args.command.join(" ".as_ref()).display().to_string();
        let submission = Submission::Command(program.clone(), arguments.to_vec());
        return Ok(vec![NamedSubmission { name, submission }]);
    }
    if let Some(folder) = &args.each {
        let class = class(folder).map_err(|error| CheckError::Unreadable(folder.clone(), error))?;
        ensure!(!class.is_empty(), "there are no submissions in {folder:?}");
        return Ok(class);
    }
    let mut named = Vec::new();
    for path in paths {
        let name = path.display().to_string();
        named.push(NamedSubmission { name, submission: Submission::Path(path) });
    }
    Ok(named)
}

/// Lists each entry of `folder` as one submission, in order of name.
fn class(folder: &Path) -> io::Result<Vec<NamedSubmission>> {
    let mut class = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().display().to_string();
        if !name.starts_with('.') && !LITTER.contains(&name.as_str()) {
            class.push(NamedSubmission { name, submission: Submission::Path(entry.path()) });
        }
    }
    class.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(class)
}

/// Expands wildcards on Windows, where the shell leaves them to the program.
fn expand(path: &Path) -> Vec<PathBuf> {
    #[cfg(windows)]
    if !path.exists()
        && let Ok(found) = glob::glob(&path.to_string_lossy())
        && let found @ [_, ..] = &found.flatten().collect::<Vec<_>>()[..]
    {
        return found.to_vec();
    }
    vec![path.to_owned()]
}
