//! Which files a confined command may be shown.
//!
//! Landlock can only permit a whole folder. So one that holds something hidden is permitted in
//! parts, and the way to the hidden thing is left out.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// Where a system keeps its programs, libraries and settings.
const SYSTEM: [&str; 13] = [
    "/bin",
    "/etc",
    "/gnu/store",
    "/home/linuxbrew/.linuxbrew",
    "/lib",
    "/lib64",
    "/nix/store",
    "/opt",
    "/proc",
    "/sbin",
    "/snap",
    "/sys",
    "/usr",
];

/// What belongs to a toolchain that shares its folder with a person's own files.
const TOOLCHAIN_PARTS: [&str; 6] = ["bin", "include", "lib", "lib64", "libexec", "pyvenv.cfg"];

/// The files of this machine, less those that are hidden.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct View {
    /// Absolute paths, with every link in them followed.
    hidden: Vec<PathBuf>,
}

impl View {
    /// Hides these paths, which need not exist yet, and the home and temporary folders.
    pub(super) fn new(hidden: &[PathBuf]) -> Self {
        let mut all = [hidden, &[env::temp_dir()]].concat();
        if let Some(home) = env::home_dir() {
            // People install programs in `.local`, and their own data is there too.
            all.extend([home.join(".local/share"), home]);
        }
        #[cfg(unix)]
        if rustix::process::geteuid().is_root() {
            all.extend(private_settings());
        }
        Self { hidden: all.iter().filter_map(|path| resolve(path)).collect() }
    }

    /// Lists the paths that cover all of `tree` but what is hidden within it.
    pub(super) fn of(&self, tree: &Path) -> Vec<PathBuf> {
        let mut shown = Vec::new();
        let mut unread = Vec::from_iter(tree.canonicalize());
        while let Some(path) = unread.pop() {
            if !self.has_hidden_part(&path) {
                shown.push(path);
            } else if !self.hidden.contains(&path) {
                let Ok(entries) = fs::read_dir(&path) else { continue };
                for entry in entries.flatten() {
                    // Permitting a link would permit what it leads to.
                    if !entry.path().is_symlink() {
                        unread.push(entry.path());
                    }
                }
            }
        }
        shown
    }

    /// Lists the paths of the toolchain that is installed at `root`, the folder above its `bin`.
    pub(super) fn of_toolchain(&self, root: &Path) -> Vec<PathBuf> {
        if root.canonicalize().is_ok_and(|root| self.has_hidden_part(&root)) {
            TOOLCHAIN_PARTS.iter().flat_map(|part| self.of(&root.join(part))).collect()
        } else {
            self.of(root)
        }
    }

    /// Lists the paths that any program may need.
    pub(super) fn of_system(&self) -> Vec<PathBuf> {
        let libraries = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
        // An empty entry there stands for the current folder.
        let libraries = env::split_paths(&libraries).filter(|folder| folder.is_absolute());
        let folders = SYSTEM.iter().map(PathBuf::from).chain(libraries);
        folders.flat_map(|folder| self.of(&folder)).collect()
    }

    /// Whether `path` is hidden, or something under it is.
    fn has_hidden_part(&self, path: &Path) -> bool {
        self.hidden.iter().any(|hidden| hidden.starts_with(path))
    }
}

/// Lists the system's settings that not everyone may read, such as its passwords and keys.
///
/// Root owns them, and so could read them without any special right.
#[cfg(unix)]
fn private_settings() -> Vec<PathBuf> {
    use std::os::unix::fs::PermissionsExt;

    let mut private = Vec::new();
    for entry in walkdir::WalkDir::new("/etc").into_iter().flatten() {
        let is_link = entry.path_is_symlink();
        if !is_link && entry.metadata().is_ok_and(|file| file.permissions().mode() & 0o004 == 0) {
            private.push(entry.into_path());
        }
    }
    private
}

/// Makes `path` absolute, and follows the links in as much of it as exists.
fn resolve(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    let existing = path.ancestors().find(|part| part.exists())?;
    Some(existing.canonicalize().ok()?.join(path.strip_prefix(existing).ok()?))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// Makes a folder with these empty `files`, and a link `shortcut` to its `course`.
    fn folder_with(files: &[&str]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        for file in files {
            let path = folder.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, "").unwrap();
        }
        std::os::unix::fs::symlink("course", folder.path().join("shortcut")).unwrap();
        folder
    }

    fn names(mut paths: Vec<PathBuf>, root: &Path) -> Vec<String> {
        let root = root.canonicalize().unwrap();
        paths.sort();
        paths.iter().map(|path| path.strip_prefix(&root).unwrap().display().to_string()).collect()
    }

    #[test]
    fn all_but_the_way_to_a_hidden_path_is_shown() {
        let folder = folder_with(&["course/lab.md", "course/notes", "jdk/bin/java", "new/old"]);
        let root = folder.path();
        let view = View::new(&[root.join("shortcut/lab.md"), root.join("new/results")]);
        assert_eq!(names(view.of(root), root), ["course/notes", "jdk", "new/old"]);
    }

    #[test]
    fn a_toolchain_among_hidden_things_shows_only_its_own_parts() {
        let folder = folder_with(&["bin/cc", "course/lab.md", "course/jdk/release", "letters/one"]);
        let root = folder.path();
        let view = View::new(&[root.join("course")]);
        assert_eq!(names(view.of_toolchain(root), root), ["bin"]);
        assert_eq!(names(view.of_toolchain(&root.join("course/jdk")), root), ["course/jdk"]);
    }
}
