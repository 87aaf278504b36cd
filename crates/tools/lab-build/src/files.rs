//! Copying a program so that the copy can be run.

use std::fs::{self, File};
use std::io;
use std::path::Path;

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
