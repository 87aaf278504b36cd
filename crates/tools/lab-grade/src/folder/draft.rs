//! Writing the results out of sight, and then putting them in place without losing anything.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::folder::files::{FEEDBACK, RESULTS};
use crate::folder::manifest::{self, MANIFEST};

/// Results that are being written. Dropped, it leaves nothing behind.
pub(crate) struct Draft {
    folder: PathBuf,
    /// Inside `folder`, since only a move within one disk is all or nothing.
    hidden: TempDir,
}

/// How much of the class a run of grading got through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    /// Everyone's work was tried.
    Complete,
    /// Some work was not judged, through a fault of the machine or of this program.
    Hindered,
    /// A signal stopped it.
    Stopped,
}

/// Where the new results went, and what became of the earlier ones.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Published {
    pub(crate) folder: PathBuf,
    /// The folder that holds what was kept of the earlier results, if anything was.
    pub(crate) earlier: Option<PathBuf>,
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

    /// Puts these results in place. If it fails, any earlier ones are where they were.
    ///
    /// Only a complete run removes anything, and then only what grading wrote and nobody changed.
    pub(crate) fn publish(self, progress: Progress) -> io::Result<Published> {
        let list = manifest::text(self.hidden.path())?;
        self.add(MANIFEST, |file| file.write_all(list.as_bytes()))?;

        let Self { folder, hidden } = self;
        if results_in(&folder).is_empty() {
            move_all(&moves_of_results(hidden.path(), &folder))?;
            return Ok(Published { folder, earlier: None });
        }
        if progress == Progress::Stopped {
            let beside = new_folder(&folder, "stopped")?;
            move_all(&moves_of_results(hidden.path(), &beside))?;
            return Ok(Published { folder: beside, earlier: Some(folder) });
        }

        // All the old go before any of the new come, so that not even a crash can mix them.
        let earlier = new_folder(&folder, "earlier")?;
        let mut moves = moves_of_results(&folder, &earlier);
        moves.extend(moves_of_results(hidden.path(), &folder));
        let moved = move_all(&moves);
        // The new results stand even if these fail, and a folder goes only if it is empty.
        if moved.is_ok() && progress == Progress::Complete {
            manifest::remove_unchanged(&earlier).ok();
            fs::remove_dir(earlier.join(FEEDBACK)).ok();
        }
        let is_gone = fs::remove_dir(&earlier).is_ok();
        moved?;
        Ok(Published { folder, earlier: if is_gone { None } else { Some(earlier) } })
    }
}

/// Makes the first of `stem-1`, `stem-2` and so on that is not yet in `parent`.
fn new_folder(parent: &Path, stem: &str) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let folder = parent.join(format!("{stem}-{number}"));
        match fs::create_dir(&folder) {
            Ok(()) => return Ok(folder),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(error),
        }
    }
}

/// Lists the names of results that something in `folder` has.
fn results_in(folder: &Path) -> Vec<&'static str> {
    RESULTS.into_iter().filter(|name| folder.join(name).symlink_metadata().is_ok()).collect()
}

/// One step in publishing.
struct Move {
    from: PathBuf,
    to: PathBuf,
}

/// Lists the moves that take the results that are in the folder `from` to the folder `to`.
fn moves_of_results(from: &Path, to: &Path) -> Vec<Move> {
    let mut moves = Vec::new();
    for name in results_in(from) {
        moves.push(Move { from: from.join(name), to: to.join(name) });
    }
    moves
}

/// Makes all of `moves`, or takes back those that were made.
fn move_all(moves: &[Move]) -> io::Result<()> {
    for (done, Move { from, to }) in moves.iter().enumerate() {
        if let Err(error) = fs::rename(from, to) {
            let mut message = format!("{from:?} could not be moved: {error}");
            if let Err(stuck) = undo(&moves[..done]) {
                message += &format!("; some earlier results are left at {stuck:?}");
            }
            return Err(io::Error::other(message));
        }
    }
    Ok(())
}

/// Takes back `moves` that have been made, the last first. If one cannot be, this gives the
/// folder in which the earlier results are left.
fn undo(moves: &[Move]) -> Result<(), &Path> {
    for Move { from, to } in moves.iter().rev() {
        if fs::rename(to, from).is_err() {
            return Err(moves[0].to.parent().unwrap_or(to));
        }
    }
    Ok(())
}

#[test]
fn moves_are_taken_back_if_one_fails() {
    let folder = tempfile::tempdir().unwrap();
    let [old, aside, missing] = ["old", "aside", "missing"].map(|name| folder.path().join(name));
    fs::write(&old, "earlier").unwrap();
    let moves = [Move { from: old.clone(), to: aside }, Move { from: missing, to: old.clone() }];
    assert!(move_all(&moves).unwrap_err().to_string().contains("could not be moved"));
    assert_eq!(fs::read_to_string(old).unwrap(), "earlier");
}
