//! A whole download: its students, and their files on demand.

use std::io;
use std::path::{self, Path};

use crate::download::entry::Entry;
use crate::download::error::{DownloadError, UnpackError};
use crate::download::listing::{ListError, list_folder, list_zip};
use crate::download::site::Site;
use crate::download::student::Student;
use crate::download::submission::Submission;
use crate::download::unpack::{self, Unpacked};
use crate::download::{layout, suffix};

/// A course site's zip, or a folder. Several threads can unpack from it at once.
#[derive(Debug)]
pub(crate) struct Download {
    site: Option<Site>,
    assignment: Option<String>,
    students: Vec<Student>,
    /// Each student's entries, in the order of `students`.
    entries: Vec<Vec<Entry>>,
    remarks: Vec<String>,
}

impl Download {
    /// Reads the names in a zip or a folder, and Blackboard's receipts, to find the students.
    ///
    /// The download must stay where it is for as long as students are unpacked from it.
    pub(crate) fn open(path: &Path) -> Result<Self, DownloadError> {
        let unreadable = |error| DownloadError::Unreadable(path.to_owned(), error);
        let file_type = path.metadata().map_err(unreadable)?.file_type();
        let absolute = path::absolute(path).map_err(unreadable)?;
        let mut no_limit = u64::MAX;
        let entries = if file_type.is_dir() {
            list_folder(&absolute).map_err(unreadable)?
        } else if file_type.is_file() {
            list_zip(&absolute, usize::MAX, &mut no_limit).map_err(|error| match error {
                ListError::Unreadable(error) => unreadable(error),
                ListError::Damaged | ListError::TooManyEntries => {
                    DownloadError::NotAZip(path.to_owned())
                }
            })?
        } else {
            return Err(DownloadError::NotAZip(path.to_owned()));
        };

        let (site, mut sorted) = layout::read(entries, file_type.is_file());
        if sorted.submissions.is_empty() {
            return Err(DownloadError::NoSubmission(path.to_owned()));
        }
        sorted.submissions.sort_by_key(|each| (each.student.name.clone(), each.student.id.clone()));
        let parts = sorted.submissions.into_iter();
        let (students, entries) =
            parts.map(|Submission { student, entries }| (student, entries)).unzip();
        Ok(Self { site, assignment: sorted.assignment, students, entries, remarks: sorted.remarks })
    }

    /// The site whose layout this is. With none, there is a file, folder, zip or clone a student.
    pub(crate) fn site(&self) -> Option<Site> {
        self.site
    }

    /// The assignment's title, which only Blackboard gives. It is not escaped.
    pub(crate) fn assignment(&self) -> Option<&str> {
        self.assignment.as_deref()
    }

    /// The students, sorted by name and then by id. There is at least one.
    pub(crate) fn students(&self) -> &[Student] {
        &self.students
    }

    /// Sentences about the whole download, such as which entries are nobody's. None is escaped.
    pub(crate) fn remarks(&self) -> &[String] {
        &self.remarks
    }

    /// Writes the files of `students()[index]` into `folder`.
    ///
    /// The folder must exist and be empty. Files get their original names, and zips are opened,
    /// three deep. `should_stop` is asked between files, and often within a large one.
    pub(crate) fn unpack(
        &self,
        index: usize,
        folder: &Path,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Unpacked, UnpackError> {
        let Some(entries) = self.entries.get(index) else {
            let message = format!("the download has no student number {index}");
            return Err(io::Error::new(io::ErrorKind::InvalidInput, message).into());
        };
        let mut unpacked = unpack::unpack(entries, folder, should_stop)?;
        if self.site == Some(Site::Canvas) {
            unpacked.notes.extend(suffix::restore_names(entries, folder)?);
        }
        Ok(unpacked)
    }
}
