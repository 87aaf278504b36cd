//! Which of the files in a folder belong to the submission.

use std::fs;
use std::path::{Path, PathBuf};

use lab_process::check_interrupt;
use lab_text::regex;
use walkdir::{DirEntry, WalkDir};

use crate::error::BuildError;
use crate::files::unreadable;

/// The folder in which `labs new` keeps the instructor's files. Being hidden, it is never copied.
pub const KEPT_FOR_CHECKS: &str = ".lab";

const MOST_FILES: usize = 2000;
const LARGEST_FILE: u64 = 1 << 20;

/// The files at or under one path.
#[derive(Debug, Default)]
pub(super) struct Listing {
    pub(super) files: Vec<ListedFile>,
    /// The names of those that are not wanted, each with the reason.
    pub(super) left_out: Vec<String>,
}

/// A file to copy.
#[derive(Debug)]
pub(super) struct ListedFile {
    /// Where it is.
    pub(super) original: PathBuf,
    /// Its path within the submission.
    pub(super) path: PathBuf,
}

/// Lists the files that a check of `root` would copy.
pub fn files_in(root: &Path) -> Result<Vec<PathBuf>, BuildError> {
    Ok(list(root)?.files.into_iter().map(|file| file.original).collect())
}

/// Lists the file `root`, or the files under the folder `root`.
pub(super) fn list(root: &Path) -> Result<Listing, BuildError> {
    let mut listing = Listing::default();
    let mut walk = WalkDir::new(root).sort_by_file_name().into_iter();
    while let Some(entry) = walk.next() {
        check_interrupt()?;
        let entry = entry.map_err(|error| unreadable(root, error))?;
        let path = match entry.path().strip_prefix(root) {
            Ok(path) if entry.depth() > 0 => path.to_owned(),
            _ if root.is_dir() => continue,
            _ => PathBuf::from(entry.file_name()),
        };
        if let Some(reason) = reason_to_leave_out(&entry) {
            if !is_litter(&entry) {
                listing.left_out.push(format!("{} ({reason})", path.display()));
            }
            if entry.file_type().is_dir() {
                walk.skip_current_dir();
            }
        } else if !entry.file_type().is_dir() {
            listing.files.push(ListedFile { original: entry.into_path(), path });
        }
        if listing.files.len() > MOST_FILES {
            return Err(BuildError::rejected(format!(
                "This folder has over {MOST_FILES} files; give only the program's."
            )));
        }
    }
    Ok(listing)
}

/// Says why a file or folder is no part of the submission, if it is not.
fn reason_to_leave_out(entry: &DirEntry) -> Option<&'static str> {
    let name = entry.file_name().to_string_lossy();
    if entry.depth() > 0 && name.starts_with('.') {
        return Some("hidden");
    }
    if entry.file_type().is_dir() {
        return reason_to_leave_out_folder(entry.path(), &name);
    }
    match fs::metadata(entry.path()) {
        Ok(file) if file.is_file() && file.len() > LARGEST_FILE => Some("over 1 MiB"),
        Ok(file) if file.is_file() => None,
        _ => Some("not an ordinary file"),
    }
}

/// Recognises the folders that tools make.
fn reason_to_leave_out_folder(folder: &Path, name: &str) -> Option<&'static str> {
    match name {
        "__MACOSX" | "__pycache__" | "target" | "CMakeFiles" => Some("build output"),
        "build" if is_beside(folder, "build.gradle") || is_beside(folder, "build.gradle.kts") => {
            Some("build output")
        }
        "node_modules" | "site-packages" => Some("installed packages"),
        // Only these parts of a virtualenv go, since people also save their programs in one.
        "bin" | "etc" | "include" | "Include" | "lib" | "Lib" | "Scripts" | "share"
            if is_beside(folder, "pyvenv.cfg") =>
        {
            Some("part of a virtualenv")
        }
        _ if name == "venv" || folder.join("conda-meta").is_dir() => Some("a virtualenv"),
        _ => None,
    }
}

/// Whether there is a file called `name` in the same folder as `path`.
fn is_beside(path: &Path, name: &str) -> bool {
    path.with_file_name(name).exists()
}

/// Whether this is what editors, archivers and package managers leave, which is not worth a note.
fn is_litter(entry: &DirEntry) -> bool {
    let litter = regex!(
        r"^(__MACOSX|__pycache__|node_modules|lib64|\.[_#].*|\..*\.sw[a-px]|\.(DS_Store|classpath|editorconfig|git.*|gradle|idea|mvn|project|settings|vs|vscode))$"
    );
    let is_cargos = entry.file_name() == "target" && is_beside(entry.path(), "Cargo.toml");
    is_cargos
        || entry.file_name() == KEPT_FOR_CHECKS
        || litter.is_match(&entry.file_name().to_string_lossy())
}

#[test]
fn what_tools_made_is_left_out_and_named() {
    let folder = tempfile::tempdir().unwrap();
    let files = ".git/HEAD .words build.gradle build/Made.java e/game.py e/lib/x.py e/pyvenv.cfg lib/mine.py";
    for name in files.split(' ') {
        crate::files::write(&folder.path().join(name), b"").unwrap();
    }
    fs::write(folder.path().join("big.txt"), vec![0; (1 << 20) + 1]).unwrap();

    let listing = list(folder.path()).unwrap();
    let kept: Vec<&Path> = listing.files.iter().map(|file| file.path.as_path()).collect();
    assert_eq!(kept, ["build.gradle", "e/game.py", "e/pyvenv.cfg", "lib/mine.py"].map(Path::new));
    assert_eq!(
        listing.left_out.join(", ").replace('\\', "/"),
        ".words (hidden), big.txt (over 1 MiB), build (build output), e/lib (part of a virtualenv)"
    );
}
