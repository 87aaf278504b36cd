//! One thing in a zip or a folder, and reading it.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use zip::read::OwnedZipFileEntry;
use zip::{SUPPORTED_COMPRESSION_METHODS, ZipReadOptions};

use crate::download::error::{UnpackError, damaged, refusal, unreadable};

/// A file, folder or link, which can be read from any thread.
#[derive(Debug)]
pub(crate) struct Entry {
    /// Where it is within whatever holds it. It is not yet known to be safe to write.
    pub(crate) path: String,
    pub(crate) kind: EntryKind,
}

/// What an entry is.
#[derive(Debug)]
pub(crate) enum EntryKind {
    File(FileSource),
    /// A folder. It matters only in that a student with no files is still a student.
    Folder,
    /// A folder such as `target`, which is never unpacked and never missed.
    MadeByTool,
    /// Something that the program might need but that is never unpacked, with the reason.
    LeftOut(&'static str),
    /// A folder that could not be listed, with the cause.
    Unreadable(String),
}

/// Where a file's bytes are.
#[derive(Debug)]
pub(crate) enum FileSource {
    Disk(PathBuf),
    Zip { archive: Arc<Path>, header: Box<OwnedZipFileEntry> },
}

impl FileSource {
    /// Lends the file's bytes to `consume`. Errors call the file `name`.
    pub(crate) fn read<T>(
        &self,
        name: &str,
        consume: impl FnOnce(&mut dyn Read) -> Result<T, UnpackError>,
    ) -> Result<T, UnpackError> {
        let (archive, header) = match self {
            Self::Zip { archive, header } => (archive, header),
            Self::Disk(path) => {
                return consume(&mut File::open(path).map_err(|error| unreadable(name, error))?);
            }
        };
        if header.encrypted() {
            return Err(refusal(name, "is locked with a password"));
        }
        if !SUPPORTED_COMPRESSION_METHODS.contains(&header.compression()) {
            return Err(refusal(name, "is compressed in a way that cannot be read here"));
        }
        // Each read opens the archive anew, so that threads share no position in it.
        let mut archive = File::open(archive)?;
        let entry = OwnedZipFileEntry::as_ref(header);
        consume(
            &mut entry
                .with_reader(&mut archive, ZipReadOptions::new())
                .map_err(|_| damaged(name))?,
        )
    }

    /// Explains an error that came while the file's bytes were being read.
    pub(crate) fn failure(&self, name: &str, error: io::Error) -> UnpackError {
        match self {
            Self::Disk(_) => unreadable(name, error),
            Self::Zip { .. } => damaged(name),
        }
    }
}
