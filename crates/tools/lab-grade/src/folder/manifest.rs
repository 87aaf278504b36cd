//! The list of what grading wrote, by which a later run tells that from somebody's own work.
//!
//! Its first line names the format. Each other line has a file's CRC-32, its size and its path.

use std::collections::HashMap;
use std::path::Path;
use std::{fs, io};

use walkdir::{DirEntry, WalkDir};

/// The list's name, in the folder of results.
pub(super) const MANIFEST: &str = ".written-by-labs";
const FIRST_LINE: &str = "labs grade results, format 1";

/// Writes the list of all the files that are in `folder`.
pub(super) fn text(folder: &Path) -> io::Result<String> {
    let mut text = format!("{FIRST_LINE}\n");
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            text += &format!("{}\t{}\n", fingerprint(entry.path())?, name_in(folder, &entry));
        }
    }
    Ok(text)
}

/// Removes the files in `folder` that are still as its list has them, and then the list.
///
/// All else stays. So does everything, if the list is missing or has another format.
pub(super) fn remove_unchanged(folder: &Path) -> io::Result<()> {
    let text = fs::read_to_string(folder.join(MANIFEST))?;
    let mut lines = text.lines();
    if lines.next() != Some(FIRST_LINE) {
        return Ok(());
    }
    let mut fingerprints = HashMap::new();
    for line in lines {
        if let Some((fingerprint, name)) = line.split_once('\t') {
            fingerprints.insert(name, fingerprint);
        }
    }
    // The walk follows no link, and no path in the list is opened, so nothing outside is reached.
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file()
            && let Some(&written) = fingerprints.get(name_in(folder, &entry).as_str())
            && fingerprint(entry.path())? == written
        {
            fs::remove_file(entry.path())?;
        }
    }
    fs::remove_file(folder.join(MANIFEST))
}

/// Sums up the contents of the file at `path`.
fn fingerprint(path: &Path) -> io::Result<String> {
    let bytes = fs::read(path)?;
    Ok(format!("{:08x} {}", crc32fast::hash(&bytes), bytes.len()))
}

/// Gives the path of `entry` within `folder`, spelled alike on every system.
fn name_in(folder: &Path, entry: &DirEntry) -> String {
    let path = entry.path().strip_prefix(folder).unwrap_or(entry.path());
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
