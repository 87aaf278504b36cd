//! Listing the entries of a zip or a folder, without what tools made.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::Arc;

use walkdir::WalkDir;
use zip::read::{ArchiveOffset, Config, ZipFileEntry};
use zip::result::ZipError;
// Unlike `ZipArchive`, this reserves no memory for the count that a zip claims, and shows both of
// two entries with one name.
use zip::unstable::read::ZipIterable;

use crate::download::entry::{Entry, EntryKind, FileSource};
use crate::download::name_decoder::NameDecoder;
use crate::download::paths::{split_last, tidy_path};

/// What archivers, editors and git leave, which is not worth a note.
const LITTER: [&str; 10] = [
    "__MACOSX",
    "__pycache__",
    ".DS_Store",
    ".git",
    ".gradle",
    ".idea",
    ".vs",
    ".vscode",
    "desktop.ini",
    "Thumbs.db",
];
/// Folders that are often huge, and that a check never copies.
const MADE_BY_TOOLS: [&str; 5] = [".venv", "CMakeFiles", "site-packages", "target", "venv"];
/// The folder of a JavaScript program's packages, which a check uses as it is.
pub(crate) const PACKAGES: &str = "node_modules";

/// The bytes with which each entry in a zip's directory starts.
const HEADER_SIGNATURE: [u8; 4] = *b"PK\x01\x02";
/// More bytes than an entry's header takes, apart from its name. A larger one counts as several
/// entries, since its extra fields can take ten times their size in memory.
const USUAL_HEADER: usize = 128;

/// Why a zip or a folder was not listed.
pub(crate) enum ListError {
    Unreadable(io::Error),
    Damaged,
    TooManyEntries,
}

impl From<io::Error> for ListError {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error)
    }
}

/// Lists a zip. It keeps up to `most_entries`, and takes what it reads out of `bytes_left`.
pub(crate) fn list_zip(
    archive: &Path,
    most_entries: usize,
    bytes_left: &mut u64,
) -> Result<Vec<Entry>, ListError> {
    let allowance = *bytes_left;
    NameDecoder::list_with(|decoder| {
        *bytes_left = allowance;
        let file = BufReader::new(File::open(archive)?);
        match read_directory(archive.into(), Metered { file, bytes_left }, most_entries, decoder) {
            Ok(Some(entries)) => Ok(entries),
            Err(_) if *bytes_left > 0 => Err(ListError::Damaged),
            Ok(None) | Err(_) => Err(ListError::TooManyEntries),
        }
    })
}

/// Reads a zip's directory, or returns `None` if it has over `most_entries` to keep.
fn read_directory(
    archive: Arc<Path>,
    reader: Metered,
    most_entries: usize,
    decoder: &mut NameDecoder,
) -> Result<Option<Vec<Entry>>, ZipError> {
    // Left to search for the start, it would take a zip within a truncated one for the whole.
    let mut zip = ZipIterable::try_new(reader, Config { archive_offset: ArchiveOffset::Known(0) })?;
    let headers = zip.files()?;
    let mut entries = Vec::new();
    let mut seen = HashSet::new();
    let mut count = 0;
    loop {
        let bytes_before = *headers.reader_mut().bytes_left;
        let Some(header) = headers.next().transpose()? else { break };
        let bytes_read = (bytes_before - *headers.reader_mut().bytes_left) as usize;
        let weight = 1 + bytes_read.saturating_sub(header.name_raw().len()) / USUAL_HEADER;
        let name = decoder.decode(header.name_raw());
        // The zip crate goes by the last byte, which may be half of a character.
        let is_folder = name.ends_with(['/', '\\']);
        let path = tidy_path(&name);
        let (entry, checksum) = match stand_in(&path, is_folder) {
            Some(entry) => (entry, None),
            None => {
                let checksum = (header.crc32(), header.size());
                (Entry { path, kind: kind_in_zip(&archive, header, is_folder) }, Some(checksum))
            }
        };
        if seen.insert((entry.path.clone(), checksum)) {
            entries.push(entry);
            count += weight;
        }
        if count > most_entries {
            return Ok(None);
        }
    }
    // A count that is too low would hide the last entries.
    let mut next = [0; 4];
    headers.reader_mut().read_exact(&mut next)?;
    if next == HEADER_SIGNATURE {
        return Err(ZipError::InvalidArchive("more entries than it counts".into()));
    }
    Ok(Some(entries))
}

/// Tells what an entry of a zip is, by its name and its Unix file type. A folder has no contents.
fn kind_in_zip(archive: &Arc<Path>, header: ZipFileEntry<'static>, is_folder: bool) -> EntryKind {
    const FILE_TYPE: u32 = 0o170_000;
    const ORDINARY: u32 = 0o100_000;
    const FOLDER: u32 = 0o040_000;
    let file_type = header.unix_mode().map_or(0, |mode| mode & FILE_TYPE);
    if header.is_symlink() {
        EntryKind::LeftOut("a link")
    } else if is_folder || (file_type == FOLDER && header.size() == 0) {
        EntryKind::Folder
    } else if matches!(file_type, 0 | ORDINARY) {
        EntryKind::File(FileSource::Zip {
            archive: Arc::clone(archive),
            header: Box::new(header.into()),
        })
    } else {
        EntryKind::LeftOut("not an ordinary file")
    }
}

/// Lists what is under a folder, following no link. Only the folder itself must be readable.
pub(crate) fn list_folder(root: &Path) -> io::Result<Vec<Entry>> {
    NameDecoder::list_with(|decoder| walk_folder(root, decoder))
}

/// Lists what is under `root`, with the names as `decoder` reads them.
fn walk_folder(root: &Path, decoder: &mut NameDecoder) -> io::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    let mut walk = WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter();
    while let Some(found) = walk.next() {
        let found = match found {
            Ok(found) => found,
            Err(error) => {
                let path = path_within(root, error.path().unwrap_or(root), decoder);
                let cause = error.into_io_error().unwrap_or_else(|| io::ErrorKind::Other.into());
                if path.is_empty() {
                    return Err(cause);
                }
                entries.push(Entry { path, kind: EntryKind::Unreadable(cause.to_string()) });
                continue;
            }
        };
        let path = path_within(root, found.path(), decoder);
        let file_type = found.file_type();
        if let Some(entry) = stand_in(&path, file_type.is_dir()) {
            entries.push(entry);
            if file_type.is_dir() {
                walk.skip_current_dir();
            }
            continue;
        }
        let kind = if file_type.is_symlink() {
            EntryKind::LeftOut("a link")
        } else if file_type.is_dir() {
            EntryKind::Folder
        } else if file_type.is_file() {
            EntryKind::File(FileSource::Disk(found.into_path()))
        } else {
            EntryKind::LeftOut("not an ordinary file")
        };
        entries.push(Entry { path, kind });
    }
    Ok(entries)
}

/// Gives the path of what was `found` under `root`.
fn path_within(root: &Path, found: &Path, decoder: &mut NameDecoder) -> String {
    let relative = found.strip_prefix(root).unwrap_or(found);
    tidy_path(&decoder.decode(relative.as_os_str().as_encoded_bytes()))
}

/// Makes the entry that stands for `path`, if that is litter or in a folder that a tool made.
fn stand_in(path: &str, is_folder: bool) -> Option<Entry> {
    let mut is_in_packages = false;
    let slashes = path.match_indices('/').map(|(index, _)| index);
    for end in slashes.chain([path.len()]) {
        let (folder, name) = split_last(&path[..end]);
        if LITTER.contains(&name) || name.starts_with("._") {
            return Some(Entry { path: folder.to_owned(), kind: EntryKind::Folder });
        }
        is_in_packages |= name == PACKAGES;
        if MADE_BY_TOOLS.contains(&name) && !is_in_packages && (is_folder || end < path.len()) {
            return Some(Entry { path: path[..end].to_owned(), kind: EntryKind::MadeByTool });
        }
    }
    None
}

/// A file that fails once so many bytes have been read, from wherever in it.
struct Metered<'a> {
    file: BufReader<File>,
    bytes_left: &'a mut u64,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.by_ref().take(*self.bytes_left).read(buffer)?;
        *self.bytes_left -= count as u64;
        if *self.bytes_left == 0 { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(count) }
    }
}

impl Seek for Metered<'_> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.file.seek(position)
    }
}
