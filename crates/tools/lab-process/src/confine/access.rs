//! What the processes of one confined submission may read and write.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::confinement::Confinement;
use super::permit::{Permit, Role};

/// How the names of the folders that hold runs begin.
pub(crate) const RUNS: &str = "runs";
/// How the names of the folders that programs are built in begin.
pub const BUILDS: &str = "build";

/// A confinement, with what one submission's toolchain has been found to need.
pub struct Access {
    pub(crate) confinement: Confinement,
    readable: RefCell<BTreeSet<PathBuf>>,
}

impl Access {
    pub(crate) fn new(confinement: Confinement) -> Self {
        Self { confinement, readable: RefCell::default() }
    }

    /// Whether a process is kept from files that their permissions would let it reach.
    pub fn limits_files(&self) -> bool {
        self.confinement.limits_files()
    }

    /// Whether a process is kept from moving even its own files from one folder to another.
    pub fn forbids_moves(&self) -> bool {
        self.confinement.forbids_moves()
    }

    /// Lets later processes read a file or folder, apart from what is hidden in it.
    pub fn allow_reading(&self, path: &Path) {
        self.readable.borrow_mut().extend(self.confinement.view.of(path));
    }

    /// Lets later processes use the toolchain that is installed at `root`.
    pub fn allow_toolchain_at(&self, root: &Path) {
        self.readable.borrow_mut().extend(self.confinement.view.of_toolchain(root));
    }

    /// Lets later processes use the toolchain that has `program`, or a link to it, in its `bin`.
    pub fn allow_toolchain_of(&self, program: &Path) {
        let mut paths = vec![program.to_owned()];
        if let Ok(real) = program.canonicalize() {
            paths.push(real);
        }
        for program in paths {
            self.allow_reading(&program);
            if let Some(root) = program.ancestors().nth(2) {
                self.allow_toolchain_at(root);
            }
        }
    }

    /// Makes the permit of a tool, which may write anywhere in the submission's `folder`.
    pub(crate) fn for_tool(&self, folder: &Path) -> Permit {
        let readable = self.readable.borrow().iter().cloned().collect();
        Permit { role: Role::Tool, own_folder: folder.to_owned(), readable }
    }

    /// Makes the permit of a run, which may write only in its `copy` of the folder `original`.
    ///
    /// It cannot read another's copy, so a hidden run cannot pass its input to one that is shown.
    /// Nor can it read another program's build, which may hold a driver of hidden runs.
    pub(crate) fn for_run(
        &self,
        folder: &Path,
        original: &Path,
        copy: &Path,
    ) -> io::Result<Permit> {
        let mut readable = self.for_tool(folder).readable;
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name();
            let holds_original = original.iter().any(|part| part == name);
            let is_another_build = name.to_string_lossy().starts_with(BUILDS) && !holds_original;
            if !is_another_build && !name.to_string_lossy().starts_with(RUNS) {
                readable.push(entry.path());
            }
        }
        Ok(Permit { role: Role::Program, own_folder: copy.to_owned(), readable })
    }
}
