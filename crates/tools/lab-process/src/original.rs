//! A submission's folder as it was built, and how to make another folder just like it.
//!
//! A game may be launched hundreds of times, and seldom writes a file. So a copy is used again,
//! and only what a run has changed in it is put right.

use std::collections::{BTreeMap, HashSet};
use std::ffi::OsString;
use std::fs::{self, File, Metadata, Permissions};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::error::ProcessError;
use crate::interrupt::check_interrupt;
use crate::removal::remove;

/// Copied files are dated from 2001, so that even a write in the same instant changes the date.
const FIRST_DATE: Duration = Duration::from_secs(1_000_000_000);

/// A folder that no run is given, with a list of all that is in it.
pub(crate) struct Original {
    folder: PathBuf,
    /// By path within the folder, which puts each folder before its contents.
    entries: BTreeMap<OsString, Entry>,
}

/// How to know an untouched copy of one thing in the folder.
#[derive(PartialEq)]
enum Entry {
    Folder(Permissions),
    File { permissions: Permissions, length: u64, date: SystemTime },
    Link(PathBuf),
}

impl Original {
    /// Lists what is in `folder` now.
    pub(crate) fn read(folder: &Path) -> io::Result<Self> {
        let mut entries = BTreeMap::new();
        let mut date = SystemTime::UNIX_EPOCH + FIRST_DATE;
        let mut unread = vec![PathBuf::new()];
        while let Some(name) = unread.pop() {
            let path = folder.join(&name);
            let mut entry = Entry::new(&path, &fs::symlink_metadata(&path)?)?;
            match &mut entry {
                Entry::Folder(_) => {
                    for child in fs::read_dir(&path)? {
                        unread.push(name.join(child?.file_name()));
                    }
                }
                // No two share a date, so renaming one over another shows too.
                Entry::File { date: own_date, .. } => *own_date = date,
                Entry::Link(_) => {}
            }
            date += Duration::from_secs(2);
            entries.insert(name.into(), entry);
        }
        Ok(Self { folder: folder.to_owned(), entries })
    }

    /// Makes `copy` just like the original, whether it is new or a run has used it.
    pub(crate) fn restore(&self, copy: &Path) -> Result<(), ProcessError> {
        let mut untouched = HashSet::new();
        if let Ok(metadata) = fs::symlink_metadata(copy) {
            self.remove_changes(copy, Path::new(""), &metadata, &mut untouched)?;
        }
        for (name, entry) in &self.entries {
            if !untouched.contains(name) {
                check_interrupt()?;
                entry.create(&self.folder.join(name), &copy.join(name))?;
            }
        }
        Ok(())
    }

    /// Removes whatever is new or changed at `path`, a copy of `name`, and lists the rest.
    fn remove_changes(
        &self,
        path: &Path,
        name: &Path,
        metadata: &Metadata,
        untouched: &mut HashSet<OsString>,
    ) -> io::Result<()> {
        if self.entries.get(name.as_os_str()) != Some(&Entry::new(path, metadata)?) {
            return remove(path);
        }
        untouched.insert(name.into());
        if metadata.is_dir() {
            for child in fs::read_dir(path)? {
                let child = child?;
                let name = name.join(child.file_name());
                self.remove_changes(&child.path(), &name, &child.metadata()?, untouched)?;
            }
        }
        Ok(())
    }
}

impl Entry {
    fn new(path: &Path, metadata: &Metadata) -> io::Result<Self> {
        let permissions = metadata.permissions();
        if metadata.is_dir() {
            Ok(Self::Folder(permissions))
        } else if metadata.is_symlink() {
            Ok(Self::Link(fs::read_link(path)?))
        } else {
            Ok(Self::File { permissions, length: metadata.len(), date: metadata.modified()? })
        }
    }

    /// Copies this one thing, without its contents if it is a folder.
    fn create(&self, from: &Path, to: &Path) -> io::Result<()> {
        match self {
            Self::Folder(_) => fs::create_dir(to),
            Self::File { permissions, date, .. } => {
                let mut file = File::create_new(to)?;
                io::copy(&mut File::open(from)?, &mut file)?;
                file.set_modified(*date)?;
                file.set_permissions(permissions.clone())
            }
            #[cfg(unix)]
            Self::Link(target) => std::os::unix::fs::symlink(target, to),
            // Making a link there needs a privilege.
            #[cfg(windows)]
            Self::Link(_) => fs::copy(from, to).map(drop),
        }
    }
}

#[test]
fn whatever_a_run_did_to_its_copy_is_undone() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("original");
    let copy = scratch.path().join("copy");
    let names = ["kept", "rewritten", "renamed", "replaced", "data/removed"];
    fs::create_dir_all(folder.join("data")).unwrap();
    for name in names {
        fs::write(folder.join(name), format!("{name:20}")).unwrap();
    }
    let original = Original::read(&folder).unwrap();
    original.restore(&copy).unwrap();

    fs::write(copy.join("rewritten"), [b'x'; 20]).unwrap();
    fs::rename(copy.join("renamed"), copy.join("replaced")).unwrap();
    fs::remove_dir_all(copy.join("data")).unwrap();
    fs::create_dir_all(copy.join("new/deeper")).unwrap();
    // Copying this one again would now fail.
    fs::remove_file(folder.join("kept")).unwrap();
    original.restore(&copy).unwrap();

    for name in names {
        assert_eq!(fs::read_to_string(copy.join(name)).unwrap().trim(), name);
    }
    assert!(!copy.join("new").exists());
}
