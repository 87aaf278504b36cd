//! The folder in which compiled dependencies outlive one check.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{io, thread};

use lab_process::check_interrupt;

use crate::error::BuildError;
use crate::files::user_cache;

/// Cargo's target folder, which no other check uses until this is dropped.
///
/// Cargo's own lock is not enough: it ends before the executable has been copied out.
pub(super) struct Cache {
    pub(super) target: PathBuf,
    _lock: Option<File>,
}

impl Cache {
    /// Waits for the user's cache. If there can be none, `spare_folder` serves for this one check.
    pub(super) fn lock(spare_folder: &Path) -> Result<Self, BuildError> {
        if let Some(folder) = user_cache()
            && let Ok(lock) = open_lock(&folder)
        {
            loop {
                match lock.try_lock() {
                    Ok(()) => return Ok(Self { target: folder.join("cargo"), _lock: Some(lock) }),
                    Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(20)),
                    Err(TryLockError::Error(_)) => break,
                }
                check_interrupt()?;
            }
        }
        Ok(Self::own(spare_folder))
    }

    /// Uses `folder`, for this one check.
    pub(super) fn own(folder: &Path) -> Self {
        Self { target: folder.join("target"), _lock: None }
    }
}

/// Opens the file whose lock stands for the cache in `folder`.
fn open_lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    File::create(folder.join("cargo.lock"))
}
