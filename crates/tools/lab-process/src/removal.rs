//! Removing what a program left behind, whatever permissions it gave that.

use std::path::Path;
use std::{fs, io};

/// Removes a file, a link, or a folder with all that is in it.
pub(crate) fn remove(path: &Path) -> io::Result<()> {
    if !fs::symlink_metadata(path)?.is_dir() {
        return fs::remove_file(path);
    }
    if fs::remove_dir_all(path).is_ok() {
        return Ok(());
    }
    unlock(path)?;
    fs::remove_dir_all(path)
}

/// Lets us list and change `folder` and every folder under it. Links are not followed.
fn unlock(folder: &Path) -> io::Result<()> {
    let mut permissions = fs::metadata(folder)?.permissions();
    #[cfg(unix)]
    std::os::unix::fs::PermissionsExt::set_mode(&mut permissions, 0o700);
    #[cfg(windows)]
    #[expect(clippy::permissions_set_readonly_false, reason = "the lint is about Unix")]
    permissions.set_readonly(false);
    fs::set_permissions(folder, permissions)?;

    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            unlock(&entry.path())?;
        }
    }
    Ok(())
}
