//! Fills in exports as the sites write them, and as spreadsheets save them again.

mod errors;
mod matching;
mod resaved;
mod sites;

use crate::download::Student;
use crate::gradebook::error::GradebookError;
use crate::gradebook::{Filled, Gradebook, Match, Score};

const CANVAS: &str = include_str!("tests/exports/canvas.csv");
const MOODLE: &str = include_str!("tests/exports/moodle.csv");
const BLACKBOARD: &str = include_str!("tests/exports/blackboard.csv");
const BRIGHTSPACE: &str = include_str!("tests/exports/brightspace.csv");

/// Opens a file that holds `export`.
fn open(export: impl AsRef<[u8]>, column: Option<&str>) -> Result<Gradebook, GradebookError> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, export).unwrap();
    Gradebook::open(file.path(), column, None)
}

/// Makes a student of a known site's download.
fn student(name: &str, id: &str) -> Student {
    Student::new(name, Some(id))
}

/// Makes a student who is only a folder's name.
fn folder(name: &str) -> Student {
    Student::new(name, None)
}

/// Gives the first student 3 out of 4, the second 1, and the third 2.
fn fill(gradebook: &Gradebook, students: &[Student]) -> Filled {
    let scores = [3.0, 1.0, 2.0].map(|earned| Some(Score { earned, possible: 4.0 }));
    gradebook.fill(&gradebook.match_students(students), &scores)
}

/// Fills the only column of `export`, and gives back the text.
fn filled_text(export: &str, students: &[Student]) -> String {
    String::from_utf8(fill(&open(export, None).unwrap(), students).bytes).unwrap()
}

/// Tells for each student their row's name, `missing`, or the doubt.
fn outcomes(gradebook: &Gradebook, students: &[Student]) -> Vec<String> {
    let mut outcomes = Vec::new();
    for found in gradebook.match_students(students).students {
        outcomes.push(match found {
            Match::Row { name, .. } => name,
            Match::Missing => "missing".to_owned(),
            Match::Doubtful(doubt) => doubt,
        });
    }
    outcomes
}
