//! Fills in one column of a course site's gradebook export, and leaves every other byte as it was.
//! It never guesses: where two rows or two students fit one another, no cell changes.
//!
//! | site | students are matched by | the column | its maximum |
//! |---|---|---|---|
//! | Canvas | `ID` | `Title (id)` | the `Points Possible` row |
//! | Moodle's grading worksheet | the number in `Participant 123` | `Grade` | `Maximum Grade` |
//! | Blackboard Original | `Username` | `Title [Total Pts: 100 Score] \|id` | in the header |
//! | Brightspace | `First Name` and `Last Name` | `Title Points Grade <Numeric MaxPoints:100>` | in the header |
//!
//! The layouts of Canvas and Moodle are from their source code, and the other two from public
//! parsers and help pages. No live site was tried.
//!
//! `file` decodes the export, `record` splits it into cells that know where they are, and `table`
//! finds the header. A module in `sites` reads the columns and the people, `matching` pairs those
//! with the students, and `file` puts the scores in.

mod column;
mod error;
mod file;
mod matching;
mod number;
mod person;
mod record;
mod sites;
mod table;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::Path;

use column::{Column, Maximum};
use error::GradebookError;
use file::ExportFile;
pub(crate) use matching::{Match, Matching};
use number::DecimalMark;
use person::{Person, letters_and_digits};
use table::Table;

use crate::download::{Site, Student};

/// A course site's export, with one column chosen to be filled in.
#[derive(Debug)]
pub(crate) struct Gradebook {
    file: ExportFile,
    table: Table,
    people: Vec<Person>,
    column: Column,
    /// What scores are scaled to. Without it they are written as they were earned.
    pub(crate) maximum: Option<f64>,
    decimal_mark: DecimalMark,
}

/// What one student's work was worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Score {
    /// The points that they got.
    pub(crate) earned: f64,
    /// The points that they could have got.
    pub(crate) possible: f64,
}

/// An export with scores in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Filled {
    /// The whole file. It differs from the original in the filled cells only.
    pub(crate) bytes: Vec<u8>,
    /// How many cells now hold a score, counting those that had the same one already.
    pub(crate) cells: usize,
    /// Those of them that held a different grade, as `NAME (OLD to NEW)`, in the export's order.
    /// The text is not escaped.
    pub(crate) replaced: Vec<String>,
}

impl Gradebook {
    /// Reads the export at `path`, and chooses the column to fill.
    ///
    /// `column` is a title, a whole header or an id, and is needed if there are several columns.
    /// `download` is the site that the submissions came from, if that is known.
    ///
    /// # Errors
    ///
    /// All that can be wrong with the file is found here. An export of another site than
    /// `download` is an error too, as their ids could collide.
    pub(crate) fn open(
        path: &Path,
        column: Option<&str>,
        download: Option<Site>,
    ) -> Result<Self, GradebookError> {
        let file = ExportFile::read(path)?;
        let table = Table::find(&file.text)?;
        if let Some(download) = download
            && download != table.site
        {
            return Err(GradebookError::OtherSite { export: table.site, download });
        }
        let (columns, mut people) = sites::read(table.site, &table.header, &table.records)?;
        if people.is_empty() {
            return Err(GradebookError::NoStudents);
        }
        let column = column::choose(&columns, column)?.clone();
        let maximum = column.points()?;
        for person in &mut people {
            person.obstacle = obstacle(&table, person.record, &column).or(person.obstacle.take());
        }
        let decimal_mark = decimal_mark(&table, &column, columns[0].index);
        Ok(Self { file, table, people, column, maximum, decimal_mark })
    }

    /// Tells which site the export is from.
    pub(crate) fn site(&self) -> Site {
        self.table.site
    }

    /// Gives the title of the column to fill. It is not escaped.
    pub(crate) fn column(&self) -> &str {
        &self.column.title
    }

    /// Whether the column to fill has this `title`, apart from case, spacing and punctuation.
    pub(crate) fn column_is_called(&self, title: &str) -> bool {
        letters_and_digits(self.column()) == letters_and_digits(title)
    }

    /// Finds each student's row: by id, or by name for Brightspace. For a student with no id, the
    /// name must be exactly one row's id, login, e-mail address or its user part, or full name.
    pub(crate) fn match_students(&self, students: &[Student]) -> Matching {
        matching::pair(self.site(), &self.people, students)
    }

    /// Writes `scores[i]` in the row of `matching.students[i]`, which this gradebook must have made.
    ///
    /// A cell stays as it was if its score is `None`, or cannot be scaled since it is out of 0.
    pub(crate) fn fill(&self, matching: &Matching, scores: &[Option<Score>]) -> Filled {
        let mut grades = BTreeMap::new();
        for (found, score) in matching.students.iter().zip(scores) {
            if let Match::Row { name, record } = found
                && let Some(grade) = score.and_then(|score| self.scale(score))
            {
                grades.insert(*record, (name, self.decimal_mark.write(grade)));
            }
        }
        let mut edits = Vec::new();
        let mut replaced = Vec::new();
        for (&position, (name, grade)) in &grades {
            let record = &self.table.records[position];
            let column = self.column.index;
            let old = record.get(column);
            if self.decimal_mark.read(old) == self.decimal_mark.read(grade) {
                continue;
            }
            if number::is_number(old) {
                replaced.push(format!("{name} ({old} to {grade})"));
            }
            edits.push(record.edit(&self.file.text, self.table.separator, column, grade));
        }
        Filled { bytes: self.file.with_edits(&edits), cells: grades.len(), replaced }
    }

    /// Works out what `score` is worth in the column.
    fn scale(&self, score: Score) -> Option<f64> {
        let grade = match self.maximum {
            Some(maximum) => score.earned * maximum / score.possible,
            None => score.earned,
        };
        if grade.is_finite() { Some(grade) } else { None }
    }
}

/// Finds the first decimal mark in the `chosen` column, the other grades or the maximum. A file
/// that shows none gets a point.
fn decimal_mark(table: &Table, chosen: &Column, first_grade_column: usize) -> DecimalMark {
    let mut cells: Vec<_> = table.records.iter().map(|record| record.get(chosen.index)).collect();
    // Moodle has no other grades, and what follows its own may be typed by students.
    if table.site != Site::Moodle {
        for record in &table.records {
            cells.extend(record.texts().skip(first_grade_column));
        }
    }
    if let Maximum::Points(points) = &chosen.maximum {
        cells.push(points);
    }
    cells.into_iter().find_map(DecimalMark::shown_by).unwrap_or(DecimalMark::Point)
}

/// Says why a grade must not go in this `column` of the record at `position`, if it must not.
fn obstacle(table: &Table, position: usize, column: &Column) -> Option<String> {
    let record = &table.records[position];
    let cell = record.get(column.index);
    if record.texts().skip(table.header.width()).any(|text| !text.is_empty()) {
        Some("This student's row of the gradebook has more cells than the header.".into())
    } else if !sites::means_ungraded(table.site, cell) && !number::is_number(cell) {
        let cell = lab_text::shorten(cell, 40);
        Some(format!("The gradebook has \"{cell}\" for this student, which is not points."))
    } else {
        None
    }
}
