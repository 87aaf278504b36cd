//! The submissions that a command line names.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::ensure;

use super::args::Args;
use crate::error::CheckError;
use crate::options::Submission;

/// Each with its name for the report. There is at least one.
pub(super) fn list(args: &Args) -> anyhow::Result<Vec<(String, Submission)>> {
    let paths: Vec<PathBuf> = args.paths.iter().flat_map(|path| expand(path)).collect();
    for path in paths.iter().chain(&args.with) {
        fs::metadata(path).map_err(|error| CheckError::Unreadable(path.clone(), error))?;
    }
    if let [program, arguments @ ..] = &args.command[..] {
        let name = args.command.join(" ".as_ref());
        return Ok(vec![(
            name.to_string_lossy().into_owned(),
            Submission::Command(program.clone(), arguments.to_vec()),
        )]);
    }
    let Some(folder) = &args.each else {
        return Ok(paths
            .into_iter()
            .map(|path| (path.display().to_string(), Submission::Path(path)))
            .collect());
    };

    let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut entries = entries.map_err(|error| CheckError::Unreadable(folder.clone(), error))?;
    entries.sort_by_key(fs::DirEntry::file_name);
    let class: Vec<_> = entries
        .iter()
        .map(|entry| {
            (entry.file_name().to_string_lossy().into_owned(), Submission::Path(entry.path()))
        })
        .filter(|(name, _)| {
            !name.starts_with('.')
                && !["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name.as_str())
        })
        .collect();
    ensure!(!class.is_empty(), "there are no submissions in {folder:?}");
    Ok(class)
}

/// On Windows the shell leaves wildcards to the program.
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
