//! Small models of what each site does with the files that it is given.
//!
//! Canvas's and Moodle's follow their source code. The other two follow their makers' help pages,
//! and assume the worst where those are silent: that every cell is posted, and an empty one erases.

pub(super) mod blackboard;
pub(super) mod brightspace;
pub(super) mod canvas;
pub(super) mod moodle;

use std::collections::BTreeMap;

/// The marks on a site, by student's number and assignment's title.
pub(super) type Marks = BTreeMap<(usize, &'static str), f64>;

/// The course's assignments, with their ids.
const ASSIGNMENTS: [(&str, &str); 2] = [("Double", "501"), ("Essay", "502")];

/// Splits a file that must be UTF-8, with commas and rows of one length. The header comes first.
fn rows(file: &[u8]) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(file);
    reader.deserialize().map(Result::unwrap).collect()
}

/// Finds the column of `header` that has this `title`.
fn column(header: &[String], title: &str) -> Option<usize> {
    header.iter().position(|cell| cell == title)
}

/// Gives the title of the assignment that has `name` as its title or its id.
fn assignment(name: &str) -> &'static str {
    let found = ASSIGNMENTS.iter().find(|(title, id)| name == *title || name == *id);
    found.unwrap_or_else(|| panic!("{name} would be a new assignment")).0
}

/// Makes a student's mark for an assignment what `cell` says. An empty one erases it.
fn post(marks: &mut Marks, student: usize, assignment: &'static str, cell: &str) {
    if cell.is_empty() {
        marks.remove(&(student, assignment));
    } else {
        marks.insert((student, assignment), cell.parse().unwrap());
    }
}
