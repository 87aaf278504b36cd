//! The folder that the results go in. They appear in it all together, or not at all.

mod draft;
mod files;
mod manifest;
#[cfg(test)]
mod tests;

use std::fs;
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::{bail, ensure};
pub(crate) use draft::{Draft, Progress, Published};
use files::RESULTS;
pub(crate) use files::{FEEDBACK, FEEDBACK_ZIP, GRADEBOOK, PAGE, SHEET};

/// Fails unless results can go in `out` without harm to the `inputs` or to anything else.
pub(crate) fn check(out: &Path, inputs: &[PathBuf], may_replace: bool) -> anyhow::Result<()> {
    let folder = resolve(out)?;
    for input in inputs {
        let real_input = resolve(input)?;
        ensure!(
            !folder.starts_with(&real_input),
            "{out:?} is part of {input:?}; give --out a folder outside it"
        );
        for name in RESULTS {
            ensure!(
                !real_input.starts_with(resolve(&folder.join(name))?),
                "the results would replace {input:?}; move it, or give --out another folder"
            );
        }
    }
    let is_empty = match fs::read_dir(&folder) {
        Ok(mut entries) => entries.next().is_none(),
        Err(error) if error.kind() == io::ErrorKind::NotFound => true,
        Err(error) => bail!("could not use {out:?} as a folder: {error}"),
    };
    ensure!(
        is_empty || may_replace,
        "{out:?} is not empty; give --out another folder, or add --force to replace the results in it"
    );
    Ok(())
}

/// Finds where `path` leads, or would once it was made, with no link and no `..` on the way.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut resolved = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        if part == Component::ParentDir {
            resolved.pop();
        } else {
            resolved.push(part);
            resolved = resolved.canonicalize().unwrap_or(resolved);
        }
    }
    Ok(resolved)
}

/// Makes `folder` if need be, and fails if it is read-only or its disk is full.
pub(crate) fn try_writing(folder: &Path) -> io::Result<()> {
    Draft::new(folder)?.add(SHEET, |file| file.write_all(b"trial"))
}
