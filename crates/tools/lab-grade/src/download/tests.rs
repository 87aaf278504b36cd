//! Downloads that the tests build, read as `labs grade` reads them.

mod blackboard;
mod brightspace;
mod canvas;
mod encodings;
mod layouts;
mod limits;
mod moodle;
mod unpacking;

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use tempfile::TempDir;
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::download::{Download, Fit, UnpackError, Unpacked};

/// The bytes with which each entry in a zip's directory starts.
const HEADER: &[u8] = b"PK\x01\x02";

/// Makes a zip whose contents are stored as they are. A name that ends in `/` is a folder's.
fn zip(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        writer.start_file(name.as_ref(), options).unwrap();
        writer.write_all(contents.as_ref()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// Replaces each `from` with `to`, which is as long, to make what no zip writer would.
fn replace(mut bytes: Vec<u8>, from: &[u8], to: &[u8]) -> Vec<u8> {
    for start in 0..=bytes.len() - from.len() {
        if bytes[start..].starts_with(from) {
            bytes[start..start + from.len()].copy_from_slice(to);
        }
    }
    bytes
}

/// Overwrites the bytes at `offset` from the last `signature`.
fn patch(mut bytes: Vec<u8>, signature: &[u8], offset: usize, with: &[u8]) -> Vec<u8> {
    let start = bytes.windows(4).rposition(|window| window == signature).unwrap() + offset;
    bytes[start..start + with.len()].copy_from_slice(with);
    bytes
}

/// Makes a folder with these files.
fn folder(files: &[(&str, impl AsRef<[u8]>)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    folder
}

/// Opens a download that has no export beside it.
fn open(path: &Path) -> anyhow::Result<Download> {
    Download::open(path, &|_, _| Fit::NoRow)
}

/// An open download, with the folder that holds it.
struct Opened {
    download: Download,
    _folder: TempDir,
}

impl Opened {
    /// Opens a zip of these files.
    fn zip(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Self {
        Self::bytes(&zip(files))
    }

    /// Opens a zip of empty files.
    fn names(names: &[&str]) -> Self {
        Self::zip(&names.iter().map(|name| (name, "")).collect::<Vec<_>>())
    }

    /// Opens these bytes as a zip.
    fn bytes(bytes: &[u8]) -> Self {
        let folder = folder(&[("download.zip", bytes)]);
        let download = open(&folder.path().join("download.zip")).unwrap();
        Self { download, _folder: folder }
    }

    /// Opens a folder.
    fn folder(folder: TempDir) -> Self {
        Self { download: open(folder.path()).unwrap(), _folder: folder }
    }

    /// Each student as `name`, then any of ` #id`, ` late` and `: problem`.
    fn roll(&self) -> Vec<String> {
        let mut roll = Vec::new();
        for student in &self.download.students {
            let id = student.id.as_ref().map(|id| format!(" #{id}")).unwrap_or_default();
            let late = if student.is_late { " late" } else { "" };
            let problem =
                student.problem.as_ref().map(|why| format!(": {why}")).unwrap_or_default();
            roll.push(format!("{}{id}{late}{problem}", student.name));
        }
        roll
    }

    /// Unpacks a student's work into `folder`.
    fn unpack(&self, index: usize, folder: &Path) -> Result<Unpacked, UnpackError> {
        self.download.unpack(&self.download.students[index], folder, &|| false)
    }

    /// A student's unpacked files, each as `path=contents`, and after them the notes.
    fn unpacked(&self, index: usize) -> Vec<String> {
        let outer = tempfile::tempdir().unwrap();
        let folder = outer.path().join("work");
        fs::create_dir(&folder).unwrap();
        let notes = self.unpack(index, &folder).unwrap().notes;
        assert_eq!(fs::read_dir(outer.path()).unwrap().count(), 1);
        [files_in(&folder), notes].concat()
    }

    /// Why a student needs attention.
    fn refusal(&self, index: usize) -> String {
        match self.unpack(index, tempfile::tempdir().unwrap().path()) {
            Err(UnpackError::Submission(why)) => why,
            other => panic!("student {index} was not refused: {other:?}"),
        }
    }
}

/// Each file under `folder`, as `path=contents`.
fn files_in(folder: &Path) -> Vec<String> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry.unwrap();
        if !entry.file_type().is_dir() {
            assert!(entry.file_type().is_file());
            let path = entry.path().strip_prefix(folder).unwrap().to_str().unwrap();
            let bytes = fs::read(entry.path()).unwrap();
            files.push(format!("{}={}", path.replace('\\', "/"), String::from_utf8_lossy(&bytes)));
        }
    }
    files
}
