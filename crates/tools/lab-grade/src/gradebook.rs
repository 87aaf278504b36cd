//! Reads a course site's gradebook export, and makes a file of one column for the site to import.
//! It never guesses: where two rows or two students fit one another, they are not in that file.
//!
//! | site | students are matched by | the column | its maximum |
//! |---|---|---|---|
//! | Canvas | `ID` | `Title (id)` | the `Points Possible` row |
//! | Moodle's grading worksheet | the number in `Participant 123`, or `Group` | `Grade` | `Maximum Grade` |
//! | Blackboard Original | `Username` | `Title [Total Pts: 100 Score] \|id` | in the header |
//! | Brightspace | an id or username, or else the name | `Title Points Grade <Numeric MaxPoints:100>` | in the header |
//!
//! The layouts of Canvas and Moodle are from their source code, and the other two from public
//! parsers and help pages. No live site was tried.
//!
//! `file` decodes the export, `record` splits it into cells, and `table` finds the header. A module
//! in `sites` reads the columns and the people into a `roster`. `matching` pairs those with the
//! students, and `upload` writes their scores.

mod column;
mod error;
mod file;
mod index;
mod matching;
mod number;
mod person;
mod record;
mod roster;
mod sites;
mod spelling;
mod table;
#[cfg(test)]
mod tests;
mod upload;

use column::{Column, Maximum};
use error::GradebookError;
pub(crate) use matching::{Match, Matching};
use number::DecimalMark;
use person::Person;
pub(crate) use roster::Roster;
use spelling::letters_and_digits;
use table::Table;
pub(crate) use upload::Upload;

use crate::download::{Site, Student};

/// A course site's export, with one column chosen to be filled in.
#[derive(Debug)]
pub(crate) struct Gradebook {
    roster: Roster,
    /// The site that the submissions came from, if that is known.
    download: Option<Site>,
    column: Column,
    /// What scores are scaled to.
    pub(crate) maximum: f64,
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

/// The scores, ready for the site.
#[derive(Debug)]
pub(crate) struct Filled {
    pub(crate) upload: Upload,
    /// Each different mark that the export had for someone in it, as `NAME (OLD to NEW)`.
    /// The text is not escaped.
    pub(crate) replaced: Vec<String>,
}

impl Gradebook {
    /// Chooses the column to fill.
    ///
    /// `column` is a title, a whole header or an id, and is needed if there are several columns.
    /// `download` is the site that the submissions came from, if that is known.
    ///
    /// # Errors
    ///
    /// The column must take points. An export of another site than `download` is an error too, as
    /// their ids could collide.
    pub(crate) fn new(
        mut roster: Roster,
        column: Option<&str>,
        download: Option<Site>,
    ) -> Result<Self, GradebookError> {
        let Roster { table, contents, .. } = &mut roster;
        if let Some(download) = download
            && download != table.site
        {
            return Err(GradebookError::OtherSite { export: table.site, download });
        }
        let column = column::choose(&contents.columns, column)?.clone();
        let maximum = column.points()?;
        for person in &mut contents.people {
            person.obstacle = obstacle(table, person.record, &column).or(person.obstacle.take());
        }
        let decimal_mark = decimal_mark(table, &column, contents.columns[0].index);
        Ok(Self { roster, download, column, maximum, decimal_mark })
    }

    /// Tells which site the export is from.
    pub(crate) fn site(&self) -> Site {
        self.roster.table.site
    }

    /// Gives the title of the column to fill. It is not escaped.
    pub(crate) fn column(&self) -> &str {
        &self.column.title
    }

    /// Whether the column to fill has this `title`, apart from case, spacing and punctuation.
    pub(crate) fn column_is_called(&self, title: &str) -> bool {
        letters_and_digits(self.column()) == letters_and_digits(title)
    }

    /// Finds the rows of each of the download's students, some of whom may be groups.
    pub(crate) fn match_students(&self, students: &[Student], has_groups: bool) -> Matching {
        matching::pair(self.download, &self.roster.contents.people, students, has_groups)
    }

    /// Gives `scores[i]` to the people of `matching.students[i]`, which this gradebook must have made.
    ///
    /// They are left out if they are in doubt, or their score is `None` or is out of 0.
    pub(crate) fn fill(&self, matching: &Matching, scores: &[Option<Score>]) -> Filled {
        let mut grades = Vec::new();
        for (found, score) in matching.students.iter().zip(scores) {
            if found.doubt.is_none()
                && let Some(grade) = score.and_then(|score| self.scale(score))
            {
                grades.extend(found.people.iter().map(|person| (person, grade)));
            }
        }
        grades.sort_by_key(|(person, _)| person.record);

        let mut titles = self.roster.contents.key_titles.clone();
        titles.push(self.column.header.clone());
        let mut upload =
            Upload::new(self.site(), titles, self.decimal_mark, self.roster.has_byte_order_mark);
        let mut replaced = Vec::new();
        for (person, grade) in grades {
            upload.add(&person.keys, grade);
            replaced.extend(self.replacement(person, grade));
        }
        Filled { upload, replaced }
    }

    /// Works out what `score` is worth in the column, to two decimals.
    fn scale(&self, score: Score) -> Option<f64> {
        let grade = (score.earned * self.maximum / score.possible * 100.0).round() / 100.0;
        if grade.is_finite() { Some(grade) } else { None }
    }

    /// Tells of the mark that the export has for `person`, if there is one and it is not `grade`.
    fn replacement(&self, person: &Person, grade: f64) -> Option<String> {
        let cell = self.roster.table.records[person.record].get(self.column.index);
        let old = sites::earlier_mark(cell)?;
        if self.decimal_mark.read(old) == Some(grade) {
            return None;
        }
        let mut who = person.name.clone();
        // Brightspace's upload has no names, so staff need the id to find the row there.
        if self.site() == Site::Brightspace {
            who = format!("{who} {}", person.keys.join(" "));
        }
        Some(format!("{who} ({old} to {})", self.decimal_mark.write(grade)))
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
