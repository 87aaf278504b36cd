//! Writing and copying files.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{env, io};

use lab_process::check_interrupt;
use walkdir::WalkDir;

use crate::error::BuildError;

/// Reads a file that was handed in. An error names the file.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>, BuildError> {
    fs::read(path).map_err(|error| BuildError::Unreadable(path.to_owned(), error))
}

/// Writes a file, and makes the folders that lead to it.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    fs::write(path, bytes)
}

/// Copies the contents of a file of any size, and makes the folders that lead to the copy.
pub(crate) fn copy(from: &Path, to: &Path) -> Result<(), BuildError> {
    let mut original =
        File::open(from).map_err(|error| BuildError::Unreadable(from.to_owned(), error))?;
    if let Some(folder) = to.parent() {
        fs::create_dir_all(folder)?;
    }
    io::copy(&mut original, &mut File::create(to)?)?;
    Ok(())
}

/// Copies every file under `from`, whatever its name or size.
pub(crate) fn copy_folder(from: &Path, to: &Path) -> Result<(), BuildError> {
    for entry in WalkDir::new(from) {
        check_interrupt()?;
        let entry = entry.map_err(|error| unreadable(from, error))?;
        if entry.file_type().is_file()
            && let Ok(path) = entry.path().strip_prefix(from)
        {
            copy(entry.path(), &to.join(path))?;
        }
    }
    Ok(())
}

/// Copies an executable, and returns once the copy can be run.
pub(crate) fn copy_executable(from: &Path, to: &Path) -> io::Result<()> {
    let mut copy = File::create(to)?;
    io::copy(&mut File::open(from)?, &mut copy)?;
    copy.set_permissions(fs::metadata(from)?.permissions())?;
    // Linux runs no file that is open for writing, and a process that another thread is just
    // starting holds all our open files for a moment. The lock lasts until it has let go.
    if cfg!(target_os = "linux") && copy.lock().is_ok() {
        drop(copy);
        File::open(to)?.lock_shared()?;
    }
    Ok(())
}

/// Whether a file can be made at `path`: nothing is there, and no file is where a folder must be.
pub(crate) fn is_free(path: &Path) -> bool {
    !path.exists() && !path.ancestors().any(Path::is_file)
}

/// Whether `path`, which is at or under `root`, is really somewhere else because of a link.
pub(crate) fn leads_out_of(root: &Path, path: &Path) -> bool {
    match (root.canonicalize(), path.canonicalize()) {
        (Ok(root), Ok(path)) => !path.starts_with(root),
        _ => true,
    }
}

/// Returns our folder among the user's caches.
pub(crate) fn user_cache() -> Option<PathBuf> {
    for name in ["XDG_CACHE_HOME", "LOCALAPPDATA"] {
        if let Some(folder) = env::var_os(name).map(PathBuf::from)
            && folder.is_absolute()
        {
            return Some(folder.join("labs"));
        }
    }
    Some(env::home_dir()?.join(".cache/labs"))
}

/// Names the path at which a walk failed.
pub(crate) fn unreadable(root: &Path, error: walkdir::Error) -> BuildError {
    let path = error.path().unwrap_or(root).to_owned();
    let cause = error.into_io_error().unwrap_or_else(|| io::Error::other("its links form a loop"));
    BuildError::Unreadable(path, cause)
}
