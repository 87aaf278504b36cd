//! The folder that the results go in. They appear in it all together, or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, bail, ensure};
use tempfile::TempDir;

pub(crate) const SHEET: &str = "grades.csv";
pub(crate) const FEEDBACK: &str = "feedback";
pub(crate) const FEEDBACK_ZIP: &str = "feedback.zip";
pub(crate) const GRADEBOOK: &str = "gradebook.csv";
pub(crate) const PAGE: &str = "index.html";
/// All that grading may write, and so all that `--force` may remove.
const RESULTS: [&str; 5] = [FEEDBACK, FEEDBACK_ZIP, GRADEBOOK, SHEET, PAGE];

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
    if let Some(path) = stranger_among_results(&folder)? {
        bail!("{path:?} is no result of grading, and --force would remove it; move it first");
    }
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

/// Finds something in `folder` that would go with the results, but that grading never writes.
fn stranger_among_results(folder: &Path) -> anyhow::Result<Option<PathBuf>> {
    for name in RESULTS {
        let path = folder.join(name);
        if path.exists() && path.is_dir() != (name == FEEDBACK) {
            return Ok(Some(path));
        }
    }
    let feedback = folder.join(FEEDBACK);
    if feedback.exists() {
        for entry in feedback.read_dir().with_context(|| format!("could not read {feedback:?}"))? {
            let path = entry?.path();
            let is_text = path.extension().is_some_and(|extension| extension == "txt");
            if path.is_dir() || !(is_text || path.ends_with(".DS_Store")) {
                return Ok(Some(path));
            }
        }
    }
    Ok(None)
}

/// Makes `folder` if need be, and fails if it is read-only or its disk is full.
pub(crate) fn try_writing(folder: &Path) -> io::Result<()> {
    Draft::new(folder)?.add(SHEET, |file| file.write_all(b"trial"))
}

/// Results that are being written, out of sight. Dropped, it leaves nothing behind.
pub(crate) struct Draft {
    folder: PathBuf,
    /// Inside `folder`, since only a move within one disk is all or nothing.
    hidden: TempDir,
}

impl Draft {
    /// Starts results that are to go in `folder`, and makes that if need be.
    pub(crate) fn new(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let hidden = TempDir::with_prefix_in(".unfinished-", folder)?;
        fs::create_dir(hidden.path().join(FEEDBACK))?;
        Ok(Self { folder: folder.to_owned(), hidden })
    }

    /// Adds the file `name`, with what `write` puts in it.
    pub(crate) fn add(
        &self,
        name: impl AsRef<Path>,
        write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut file = BufWriter::new(File::create_new(self.hidden.path().join(name))?);
        write(&mut file)?;
        // Some disks tell only now that they are full.
        file.into_inner()?.sync_all()
    }

    /// Puts these results in the place of any earlier ones. If it fails, the earlier ones are back.
    pub(crate) fn publish(self) -> io::Result<()> {
        let earlier = self.hidden.path().join("earlier");
        fs::create_dir(&earlier)?;
        // All the old go before any of the new come, so that not even a crash can mix them.
        let mut moves = moves_of_results(&self.folder, &earlier);
        moves.extend(moves_of_results(self.hidden.path(), &self.folder));

        for (done, Move { from, to }) in moves.iter().enumerate() {
            if let Err(error) = fs::rename(from, to) {
                let mut message = format!("{from:?} could not be moved: {error}");
                if undo(&moves[..done]).is_err() {
                    let kept = self.hidden.keep();
                    message +=
                        &format!("; those there are incomplete, and the rest are in {kept:?}");
                }
                return Err(io::Error::other(message));
            }
        }
        Ok(())
    }
}

/// One step in publishing.
struct Move {
    from: PathBuf,
    to: PathBuf,
}

/// Lists the moves that take the results that are in the folder `from` to the folder `to`.
fn moves_of_results(from: &Path, to: &Path) -> Vec<Move> {
    let mut moves = Vec::new();
    for name in RESULTS {
        if from.join(name).symlink_metadata().is_ok() {
            moves.push(Move { from: from.join(name), to: to.join(name) });
        }
    }
    moves
}

/// Takes back `moves` that have been made, the last first.
fn undo(moves: &[Move]) -> io::Result<()> {
    for Move { from, to } in moves.iter().rev() {
        fs::rename(to, from)?;
    }
    Ok(())
}
