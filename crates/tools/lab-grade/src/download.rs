//! Finds the students in a course site's download, and unpacks one student's files on demand.
//!
//! `listing` lists the entries of a zip or a folder, `layout` tells which site they are from, and
//! that site's module sorts them by student. Any other download has a file, folder or zip for each
//! student. `unpack` writes the files. What is doubtful becomes a student's problem, a note or a
//! remark.

mod blackboard;
mod brightspace;
mod canvas;
mod entry;
mod error;
mod item;
mod layout;
mod listing;
mod moodle;
mod name_decoder;
mod paths;
mod plain;
mod site;
mod student;
mod suffix;
#[cfg(test)]
mod tests;
mod unpack;

use std::path::{self, Path};

use anyhow::{bail, ensure};
pub(crate) use canvas::{Fit, FitTest};
use entry::Entry;
pub(crate) use error::UnpackError;
use listing::{ListError, list_folder, list_zip};
pub(crate) use site::Site;
pub(crate) use student::Student;
pub(crate) use unpack::Unpacked;

/// A course site's zip, or a folder. Several threads can unpack from it at once.
///
/// None of its text is escaped.
#[derive(Debug)]
pub(crate) struct Download {
    /// The site whose layout this is, if it is a known one.
    pub(crate) site: Option<Site>,
    /// The assignment's title, which only Blackboard gives.
    pub(crate) assignment: Option<String>,
    /// The students, sorted by name and then by id. There is at least one.
    pub(crate) students: Vec<Student>,
    /// Sentences about the whole download, such as which entries are nobody's.
    pub(crate) remarks: Vec<String>,
}

impl Download {
    /// Reads the names in a zip or a folder, and Blackboard's receipts, to find the students.
    ///
    /// The download must stay where it is for as long as students are unpacked from it.
    /// `fit` settles a name that can be read in two ways.
    pub(crate) fn open(path: &Path, fit: FitTest<'_>) -> anyhow::Result<Self> {
        let name = lab_text::escape(&path.to_string_lossy());
        let (entries, is_zip) = match list(path) {
            Ok(listed) => listed,
            Err(ListError::Unreadable(error)) => bail!("cannot read {name}: {error}"),
            Err(ListError::Damaged | ListError::TooManyEntries) => {
                bail!("{name} is not a zip, or is damaged; give the site's whole zip, or a folder")
            }
        };
        let (site, sorted) = layout::read(entries, is_zip, fit);
        let mut students = sorted.students;
        ensure!(!students.is_empty(), "there is no submission in {name}");
        students.sort_by_key(|student| (student.name.clone(), student.id.clone()));
        Ok(Self { site, assignment: sorted.assignment, students, remarks: sorted.remarks })
    }

    /// Writes the files of one of its students into `folder`.
    ///
    /// The folder must exist and be empty. Files get their original names, and zips are opened,
    /// three deep. `should_stop` is asked between files, and often within a large one.
    pub(crate) fn unpack(
        &self,
        student: &Student,
        folder: &Path,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Unpacked, UnpackError> {
        let mut unpacked = unpack::unpack(&student.entries, folder, should_stop)?;
        if self.site == Some(Site::Canvas) {
            unpacked.notes.extend(suffix::restore_names(&student.entries, folder)?);
        }
        Ok(unpacked)
    }
}

/// Lists the entries of the zip or folder at `path`, and tells whether it is a zip.
fn list(path: &Path) -> Result<(Vec<Entry>, bool), ListError> {
    let file_type = path.metadata()?.file_type();
    let absolute = path::absolute(path)?;
    if file_type.is_dir() {
        Ok((list_folder(&absolute)?, false))
    } else if file_type.is_file() {
        let mut no_limit = u64::MAX;
        Ok((list_zip(&absolute, usize::MAX, &mut no_limit)?, true))
    } else {
        Err(ListError::Damaged)
    }
}
