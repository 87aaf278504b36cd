//! Which of the files in a folder belong to the submission.

use std::fs;
use std::path::{Path, PathBuf};

use lab_code::is_source;
use lab_process::check_interrupt;
use lab_text::regex;
use walkdir::{DirEntry, WalkDir};

use crate::error::BuildError;
use crate::files::{copy, unreadable};
use crate::sources::source::Origin;
use crate::sources::spare_copies::is_spare_copy;

/// The folder in which `labs new` keeps the instructor's files. Being hidden, it is never copied.
pub const KEPT_FOR_CHECKS: &str = ".lab";

/// These limits are on a student's files. The instructor's have none.
const MOST_FILES: usize = 2000;
const LARGEST_SOURCE: u64 = 1 << 20;
/// How much the files that are larger than that may hold together.
const MOST_IN_LARGE_FILES: u64 = 100 << 20;

/// The files at or under one path.
#[derive(Debug, Default)]
pub(super) struct Listing {
    pub(super) files: Vec<ListedFile>,
    /// The names of those that are not wanted, each with the reason.
    pub(super) left_out: Vec<String>,
    /// The same for those that are over a limit on size.
    pub(super) too_large: Vec<String>,
    /// How much the large ones among `files` hold together.
    in_large_files: u64,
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
    Ok(list(root, Origin::Student)?.files.into_iter().map(|file| file.original).collect())
}

/// Copies what a build would take of the instructor's file or folder `root`, and says where that is.
///
/// The copy is in `folder`, which is made if need be.
pub fn copy_instructors_files(root: &Path, folder: &Path) -> Result<PathBuf, BuildError> {
    fs::create_dir_all(folder)?;
    for file in list(root, Origin::Instructor)?.files {
        copy(&file.original, &folder.join(file.path))?;
    }
    match root.file_name() {
        Some(name) if root.is_file() => Ok(folder.join(name)),
        _ => Ok(folder.to_owned()),
    }
}

/// Lists the file `root`, or the files under the folder `root`, which come from this `origin`.
pub(super) fn list(root: &Path, origin: Origin) -> Result<Listing, BuildError> {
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
        } else if entry.file_type().is_dir() {
            continue;
        } else if origin != Origin::Instructor {
            listing.add_within_limits(ListedFile { original: entry.into_path(), path })?;
        } else if entry.depth() > 0 && is_spare_copy(entry.path()) {
            listing.left_out.push(format!("{} (a copy of a source file)", path.display()));
        } else {
            listing.files.push(ListedFile { original: entry.into_path(), path });
        }
    }
    Ok(listing)
}

impl Listing {
    /// Adds a student's `file`, unless it is too large. Fails if it is one too many.
    fn add_within_limits(&mut self, file: ListedFile) -> Result<(), BuildError> {
        let size = fs::metadata(&file.original)?.len();
        if size <= LARGEST_SOURCE {
            self.files.push(file);
        } else if is_source(&file.path) {
            self.too_large.push(format!("{} (source of over 1 MiB)", file.path.display()));
        } else if self.in_large_files + size > MOST_IN_LARGE_FILES {
            self.too_large.push(format!("{} (over 100 MiB in all)", file.path.display()));
        } else {
            self.in_large_files += size;
            self.files.push(file);
        }
        if self.files.len() > MOST_FILES {
            return Err(BuildError::rejected(format!(
                "This folder has over {MOST_FILES} files; give only the program's."
            )));
        }
        Ok(())
    }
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
    if entry.path().is_file() { None } else { Some("not an ordinary file") }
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

    let listing = list(folder.path(), Origin::Student).unwrap();
    let kept: Vec<&Path> = listing.files.iter().map(|file| file.path.as_path()).collect();
    assert_eq!(kept, ["build.gradle", "e/game.py", "e/pyvenv.cfg", "lib/mine.py"].map(Path::new));
    assert_eq!(
        listing.left_out.join(", ").replace('\\', "/"),
        ".words (hidden), build (build output), e/lib (part of a virtualenv)"
    );
}

#[test]
fn only_a_students_files_have_limits_and_only_an_instructors_copies_are_left_out() {
    let folder = tempfile::tempdir().unwrap();
    for (name, mebibytes) in [("a.txt", 60), ("b.txt", 60), ("big.py", 2), ("x.py.save", 0)] {
        fs::File::create(folder.path().join(name)).unwrap().set_len(mebibytes << 20).unwrap();
    }
    for (origin, kept, too_large) in [
        (
            Origin::Student,
            "a.txt x.py.save",
            "b.txt (over 100 MiB in all), big.py (source of over 1 MiB)",
        ),
        (Origin::Instructor, "a.txt b.txt big.py", ""),
    ] {
        let listing = list(folder.path(), origin).unwrap();
        let names: Vec<_> = listing.files.iter().map(|file| file.path.to_string_lossy()).collect();
        assert_eq!(names.join(" "), kept);
        assert_eq!(listing.too_large.join(", "), too_large);
    }
}
