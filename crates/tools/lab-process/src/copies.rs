//! The folders that runs are given, one each.

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::error::ProcessError;
use crate::group::Processes;
use crate::original::Original;

/// Copies of one folder. Dropping this waits for the killed runs that had them.
pub(crate) struct Copies {
    original: Original,
    /// Where the copies are made.
    parent: PathBuf,
    made: usize,
    loans: Vec<Loan>,
}

/// A copy, and the processes that were last started in it.
///
/// A killed JVM takes milliseconds to go. While its group is kept here, nobody waits for that.
struct Loan {
    folder: PathBuf,
    group: Rc<RefCell<dyn Processes>>,
}

impl Copies {
    /// Prepares to copy `original` into new folders under `parent`.
    pub(crate) fn new(original: &Path, parent: PathBuf) -> io::Result<Self> {
        Ok(Self { original: Original::read(original)?, parent, made: 0, loans: Vec::new() })
    }

    /// Gives a folder that is just like the original, and that no process is using.
    pub(crate) fn take(&mut self) -> Result<PathBuf, ProcessError> {
        if let Some(index) = self.loans.iter().position(|loan| loan.group.borrow_mut().is_gone()) {
            let folder = self.loans.swap_remove(index).folder;
            // This can fail if a process got away from its run, and is still writing there.
            if self.original.restore(&folder).is_ok() {
                return Ok(folder);
            }
        }
        self.made += 1;
        let folder = self.parent.join(self.made.to_string());
        self.original.restore(&folder)?;
        Ok(folder)
    }

    /// Records that `folder` can be taken again once `group` is gone.
    pub(crate) fn lend(&mut self, folder: PathBuf, group: Rc<RefCell<dyn Processes>>) {
        self.loans.push(Loan { folder, group });
    }
}
