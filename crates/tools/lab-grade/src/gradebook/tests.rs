//! Reads exports as the sites write them, and as spreadsheets save them again.

mod errors;
mod matching;
mod resaved;
mod sites;

use crate::download::Student;
use crate::gradebook::error::GradebookError;
use crate::gradebook::{Filled, Gradebook, Matching, Roster, Score};

const CANVAS: &str = include_str!("tests/exports/canvas.csv");
const MOODLE: &str = include_str!("tests/exports/moodle.csv");
const BLACKBOARD: &str = include_str!("tests/exports/blackboard.csv");
const BRIGHTSPACE: &str = include_str!("tests/exports/brightspace.csv");

/// Opens a file that holds `export`.
fn open(export: impl AsRef<[u8]>, column: Option<&str>) -> Result<Gradebook, GradebookError> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, export).unwrap();
    Gradebook::new(Roster::read(file.path())?, column, None)
}

/// Makes a student of a known site's download.
fn student(name: &str, id: &str) -> Student {
    Student::new(name, Some(id))
}

/// Makes a student who is only a folder's name.
fn folder(name: &str) -> Student {
    Student::new(name, None)
}

/// Matches `students`. They are from the export's site, unless none of them has an id.
fn pair(gradebook: &Gradebook, students: &[Student]) -> Matching {
    let has_ids = students.iter().any(|student| student.id.is_some());
    let site = if has_ids { Some(gradebook.site()) } else { None };
    super::matching::pair(site, &gradebook.roster.contents.people, students, false)
}

/// Gives the first student 3 out of 4, the second 1, and the third 2.
fn fill(gradebook: &Gradebook, students: &[Student]) -> Filled {
    let scores = [3.0, 1.0, 2.0].map(|earned| Some(Score { earned, possible: 4.0 }));
    gradebook.fill(&pair(gradebook, students), &scores)
}

/// Gives the text of the file for the site.
fn written(filled: &Filled) -> String {
    let mut bytes = Vec::new();
    filled.upload.write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// Fills the only column of `export`, and gives the text of the file for the site.
fn filled_text(export: impl AsRef<[u8]>, students: &[Student]) -> String {
    written(&fill(&open(export, None).unwrap(), students))
}

/// Tells for each student the doubt, the names in their rows, or `missing`.
fn outcomes(gradebook: &Gradebook, students: &[Student]) -> Vec<String> {
    let mut outcomes = Vec::new();
    for found in pair(gradebook, students).students {
        let names: Vec<&str> = found.people.iter().map(|person| person.name.as_str()).collect();
        outcomes.push(match found.doubt {
            Some(doubt) => doubt,
            None if names.is_empty() => "missing".to_owned(),
            None => names.join(" & "),
        });
    }
    outcomes
}
