//! Writing one student's files into a folder, within limits.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use lab_text::{first_few, regex};
use tempfile::NamedTempFile;

use crate::download::entry::{Entry, EntryKind, FileSource};
use crate::download::error::{UnpackError, damaged, refusal, unreadable};
use crate::download::listing::{ListError, PACKAGES, list_zip};
use crate::download::paths::{join, reason_not_to_write, shown, split_first, split_last, stem};

const MOST_BYTES: u64 = 200 << 20;
const MOST_ENTRIES: usize = 20_000;
const DEEPEST_ZIP: usize = 3;
/// How much is read of the directories of a student's zips: room for some 100,000 entries, since
/// those that tools made count here and nowhere else.
const MOST_DIRECTORY_BYTES: u64 = 16 << 20;

/// What there is to say of one student's unpacked work.
#[derive(Debug)]
pub(crate) struct Unpacked {
    /// What staff may like to know, such as what was left out.
    pub(crate) notes: Vec<String>,
    /// Whether something was left out that the program might need.
    pub(crate) is_partial: bool,
}

/// Writes `entries` into `folder`, and opens the zips among them.
pub(crate) fn unpack(
    entries: &[Entry],
    folder: &Path,
    should_stop: &dyn Fn() -> bool,
) -> Result<Unpacked, UnpackError> {
    let mut unpacker = Unpacker {
        folder,
        should_stop,
        file_bytes_left: MOST_BYTES,
        zip_bytes_left: MOST_BYTES,
        directory_bytes_left: MOST_DIRECTORY_BYTES,
        entries_left: MOST_ENTRIES,
        folders_made: HashSet::new(),
        left_out: Vec::new(),
        is_partial: false,
    };
    unpacker.write_all(entries, "", 0)?;
    let mut notes = Vec::new();
    if !unpacker.left_out.is_empty() {
        notes.push(format!("Not unpacked: {}.", first_few(unpacker.left_out).join(", ")));
    }
    Ok(Unpacked { notes, is_partial: unpacker.is_partial })
}

/// The state of one student's unpacking. Paths start within `folder`.
struct Unpacker<'a> {
    folder: &'a Path,
    should_stop: &'a dyn Fn() -> bool,
    file_bytes_left: u64,
    /// Zips have an allowance of their own, so that what is in them does not count twice.
    zip_bytes_left: u64,
    directory_bytes_left: u64,
    entries_left: usize,
    folders_made: HashSet<String>,
    /// Names, each with the reason.
    left_out: Vec<String>,
    is_partial: bool,
}

impl Unpacker<'_> {
    /// Writes entries that are `depth` zips deep into the folder `place`.
    fn write_all(
        &mut self,
        entries: &[Entry],
        place: &str,
        depth: usize,
    ) -> Result<(), UnpackError> {
        let mut zips = Vec::new();
        for entry in entries {
            stop_if(self.should_stop)?;
            let path = join(place, &entry.path);
            let source = match &entry.kind {
                EntryKind::File(source) => source,
                EntryKind::Folder => continue,
                EntryKind::Unreadable(cause) => return Err(unreadable(or_the_work(&path), cause)),
                EntryKind::MadeByTool => {
                    self.note_left_out(or_the_work(&path), "made by a tool")?;
                    continue;
                }
                EntryKind::LeftOut(reason) => {
                    self.leave_out(or_the_work(&path), reason)?;
                    continue;
                }
            };
            if let Some(reason) = reason_not_to_write(&entry.path).or(reason_not_to_write(&path)) {
                self.leave_out(&entry.path, reason)?;
            } else if !is_zip_to_open(&path) {
                self.write_file(source, &path)?;
                if is_other_archive(&path) {
                    self.leave_out(&path, "an archive that is not a zip")?;
                }
            } else if depth < DEEPEST_ZIP {
                zips.push((source, path));
            } else {
                return Err(refusal(&path, &format!("is over {DEEPEST_ZIP} zips deep")));
            }
        }
        // Zips come last, so that they can keep clear of the other files.
        for (source, path) in &zips {
            self.open_zip(source, path, zips.len() == 1, depth + 1)?;
        }
        Ok(())
    }

    /// Writes one file, which must not be there yet.
    fn write_file(&mut self, source: &FileSource, path: &str) -> Result<(), UnpackError> {
        self.count_entry()?;
        self.make_folders_for(path)?;
        let created = File::create_new(self.folder.join(path));
        let mut file = created.map_err(|error| not_created(path, error))?;
        copy(source, path, &mut file, &mut self.file_bytes_left, self.should_stop)
    }

    /// Unpacks a zip where it lies, if it is the only one and no name clashes, or else in a folder.
    fn open_zip(
        &mut self,
        source: &FileSource,
        path: &str,
        is_only_zip: bool,
        depth: usize,
    ) -> Result<(), UnpackError> {
        self.count_entry()?;
        let mut zip = NamedTempFile::new_in(self.folder)?;
        copy(source, path, zip.as_file_mut(), &mut self.zip_bytes_left, self.should_stop)?;
        let entries = match list_zip(zip.path(), MOST_ENTRIES, &mut self.directory_bytes_left) {
            Ok(entries) => entries,
            Err(ListError::Unreadable(error)) => return Err(error.into()),
            Err(ListError::Damaged) => return Err(damaged(path)),
            Err(ListError::TooManyEntries) => return Err(too_many_entries()),
        };

        let (beside, _) = split_last(path);
        if is_only_zip && !entries.iter().any(|entry| self.would_clash(entry, beside)) {
            return self.write_all(&entries, beside, depth);
        }
        let place = self.free_folder_for(path)?;
        self.write_all(&entries, &place, depth)
    }

    /// Whether unpacking `entry` in `folder` would need a name that is taken there.
    fn would_clash(&self, entry: &Entry, folder: &str) -> bool {
        matches!(entry.kind, EntryKind::File(_))
            && reason_not_to_write(&entry.path).is_none()
            && self.is_taken(&join(folder, split_first(&entry.path).0))
    }

    /// Finds a path that nothing has yet for a zip's folder: `lab` for `lab.zip`, or else `lab-2`.
    fn free_folder_for(&self, zip_path: &str) -> Result<String, UnpackError> {
        let (beside, name) = split_last(zip_path);
        let name = stem(name).trim_matches(['.', ' ']);
        let first = join(beside, if name.is_empty() { "zip" } else { name });
        for number in 1..100 {
            let folder = if number == 1 { first.clone() } else { format!("{first}-{number}") };
            if !self.is_taken(&folder) {
                return Ok(folder);
            }
        }
        Err(handed_in_twice(zip_path))
    }

    /// Whether something has been written at `path`.
    fn is_taken(&self, path: &str) -> bool {
        self.folder.join(path).exists()
    }

    /// Makes the folders that lead to `path`. Each counts as an entry.
    fn make_folders_for(&mut self, path: &str) -> Result<(), UnpackError> {
        for (end, _) in path.match_indices('/') {
            let folder = &path[..end];
            if !self.folders_made.contains(folder) {
                self.count_entry()?;
                let made = fs::create_dir_all(self.folder.join(folder));
                made.map_err(|error| not_created(folder, error))?;
                self.folders_made.insert(folder.to_owned());
            }
        }
        Ok(())
    }

    /// Records that an entry which the program might need is not written.
    fn leave_out(&mut self, path: &str, reason: &str) -> Result<(), UnpackError> {
        self.is_partial = true;
        self.note_left_out(path, reason)
    }

    /// Lists an entry among those that are not written.
    fn note_left_out(&mut self, path: &str, reason: &str) -> Result<(), UnpackError> {
        self.left_out.push(format!("{} ({reason})", shown(path)));
        self.count_entry()
    }

    /// Takes one entry from the allowance.
    fn count_entry(&mut self) -> Result<(), UnpackError> {
        self.entries_left = self.entries_left.checked_sub(1).ok_or_else(too_many_entries)?;
        Ok(())
    }
}

/// Whether a file is a zip of the student's own. A `.jar` or a `.docx` is not.
fn is_zip_to_open(path: &str) -> bool {
    path.to_lowercase().ends_with(".zip") && !path.split('/').any(|name| name == PACKAGES)
}

/// Whether a file is an archive that cannot be opened here, and so may hide the program.
fn is_other_archive(path: &str) -> bool {
    regex!(r"(?i)\.(7z|rar|tar|tgz|tar\.\w+)$").is_match(path)
}

/// Copies a file's bytes, and takes them out of `bytes_left`.
fn copy(
    source: &FileSource,
    path: &str,
    to: &mut File,
    bytes_left: &mut u64,
    should_stop: &dyn Fn() -> bool,
) -> Result<(), UnpackError> {
    let (claimed, packed) = match source {
        FileSource::Zip { header, .. } => (header.size(), header.compressed_size()),
        FileSource::Disk(file) => {
            (file.metadata().map_err(|error| unreadable(path, error))?.len(), 0)
        }
    };
    if claimed.max(packed) > *bytes_left {
        return Err(too_large());
    }
    let mut written = 0;
    source.read(path, |from| {
        let mut buffer = [0; 1 << 15];
        loop {
            stop_if(should_stop)?;
            let count = match from.read(&mut buffer) {
                Ok(0) => return Ok(()),
                Ok(count) => count,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(source.failure(path, error)),
            };
            written += count as u64;
            if written > *bytes_left {
                return Err(too_large());
            }
            to.write_all(&buffer[..count])?;
        }
    })?;
    // Entries can share packed bytes that unpack to nothing, and reading those takes time too.
    *bytes_left -= written.max(packed);
    Ok(())
}

/// Fails if the caller has asked to stop.
fn stop_if(should_stop: &dyn Fn() -> bool) -> Result<(), UnpackError> {
    if should_stop() { Err(UnpackError::Stopped) } else { Ok(()) }
}

/// Gives a path for a message, with words for the empty path of the student's whole folder.
fn or_the_work(path: &str) -> &str {
    if path.is_empty() { "The folder" } else { path }
}

/// Tells whose fault it is that a file or folder could not be made.
fn not_created(path: &str, error: io::Error) -> UnpackError {
    match error.kind() {
        ErrorKind::AlreadyExists | ErrorKind::IsADirectory => handed_in_twice(path),
        ErrorKind::InvalidFilename => refusal(path, "is not a name that a file can have here"),
        _ => error.into(),
    }
}

/// Makes the error for a name that two different things have.
fn handed_in_twice(path: &str) -> UnpackError {
    refusal(path, "is the name of two different things that were handed in")
}

/// Makes the error for work that is past [`MOST_BYTES`].
fn too_large() -> UnpackError {
    UnpackError::Submission(format!("The work is over {} MiB when unpacked.", MOST_BYTES >> 20))
}

/// Makes the error for work that is past [`MOST_ENTRIES`].
fn too_many_entries() -> UnpackError {
    UnpackError::Submission(format!("The work has over {MOST_ENTRIES} files and folders."))
}
