//! The files of a student's folder, and writing them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// A folder that has yet to be made.
#[derive(Debug, Default)]
pub(crate) struct Folder {
    files: BTreeMap<PathBuf, Contents>,
    /// The file in which the student is to write, if that is known.
    pub(crate) to_edit: Option<PathBuf>,
    /// The tracing tables that the student is to fill in.
    pub(crate) worksheets: Vec<PathBuf>,
    /// The instructor's files that it does not get, each with the reason.
    pub(crate) kept_back: BTreeMap<PathBuf, &'static str>,
}

/// What one file is to hold.
#[derive(Debug)]
enum Contents {
    Text(String),
    CopyOf(PathBuf),
}

impl Folder {
    /// Lists its files, in order of path.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.keys().map(PathBuf::as_path)
    }

    /// Makes the folder at `path`, unless anything is there. It is made whole or not at all.
    pub(crate) fn create(&self, path: &Path) -> io::Result<()> {
        fs::create_dir(path)?;
        self.write_into(path).inspect_err(|_| {
            // The first error is the one to report.
            let _ = fs::remove_dir_all(path);
        })
    }

    /// Whether it has a file at `path`.
    pub(crate) fn has(&self, path: &Path) -> bool {
        self.files.contains_key(path)
    }

    /// Adds a file that holds `text`.
    pub(crate) fn add_text(&mut self, path: impl Into<PathBuf>, text: &str) {
        self.files.insert(path.into(), Contents::Text(text.to_owned()));
    }

    /// Adds a file that is a copy of `original`.
    pub(crate) fn add_copy(&mut self, path: PathBuf, original: PathBuf) {
        self.files.insert(path, Contents::CopyOf(original));
    }

    /// Writes every file into `folder`.
    fn write_into(&self, folder: &Path) -> io::Result<()> {
        for (path, contents) in &self.files {
            match contents {
                Contents::Text(text) => lab_build::write(&folder.join(path), text.as_bytes())?,
                Contents::CopyOf(original) => copy(original, &folder.join(path))?,
            }
        }
        Ok(())
    }
}

/// Copies a file. The copy can be edited even if the original is read-only, and a script still runs.
fn copy(original: &Path, to: &Path) -> io::Result<()> {
    let bytes = fs::read(original)
        .map_err(|error| io::Error::new(error.kind(), format!("{original:?}: {error}")))?;
    lab_build::write(to, &bytes)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let may_be_run = fs::metadata(original)?.permissions().mode() & 0o100;
        let mode = fs::metadata(to)?.permissions().mode() | may_be_run;
        fs::set_permissions(to, fs::Permissions::from_mode(mode))?;
    }
    Ok(())
}
