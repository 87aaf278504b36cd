//! A file that is replaced whole or not at all.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Somewhere to write, which has been checked to be writable.
pub enum OutputFile {
    /// An ordinary file, which need not exist yet. Its path leads through no symbolic link.
    Ordinary {
        /// Where it is.
        path: PathBuf,
        /// Those that it has, or that a new file would get.
        permissions: Permissions,
    },
    /// A pipe or a device, which has nothing to keep and must not be replaced.
    Stream(File),
}

impl OutputFile {
    /// Fails if `path` cannot be written, and leaves it as it was.
    pub fn prepare(path: &Path) -> io::Result<Self> {
        let existed = path.try_exists()?;
        // Opening it makes the system judge the name, follow any links and pick the permissions.
        let file = File::options().write(true).create(true).truncate(false).open(path)?;
        let metadata = file.metadata()?;
        if !metadata.is_file() {
            return Ok(Self::Stream(file));
        }
        drop(file);
        let path = fs::canonicalize(path)?;
        if !existed {
            fs::remove_file(&path)?;
        }
        Ok(Self::Ordinary { path, permissions: metadata.permissions() })
    }

    /// Makes `text` the file's contents.
    pub fn write(self, text: &str) -> io::Result<()> {
        match self {
            Self::Ordinary { path, permissions } => replace(&path, permissions, text),
            Self::Stream(mut stream) => stream.write_all(text.as_bytes()),
        }
    }
}

/// Writes a temporary file beside `path`, and renames it once it is whole.
fn replace(path: &Path, permissions: Permissions, text: &str) -> io::Result<()> {
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    let mut draft = match tempfile::NamedTempFile::new_in(folder) {
        // The file is ours to write, but its folder is not.
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
            return fs::write(path, text);
        }
        draft => draft?,
    };
    let file = draft.as_file_mut();
    file.write_all(text.as_bytes())?;
    // Some disks, such as a FAT memory stick, have no permissions to set.
    if file.metadata()?.permissions() != permissions {
        file.set_permissions(permissions)?;
    }
    file.sync_all()?;
    draft.persist(path)?;
    Ok(())
}
