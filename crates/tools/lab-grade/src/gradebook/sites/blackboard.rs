//! The download from Blackboard's Grade Center. Headers are translated, but keep their shape.
//!
//! ```text
//! "Last Name","First Name","Username","Student ID","Lab 1 [Total Pts: 10 Score] |501"
//! "Lovelace","Ada","ada","S01","Needs Grading"
//! ```

use lab_text::{csv_cell, regex};
use regex_lite::Captures;

use crate::gradebook::column::{Column, Contents, Maximum};
use crate::gradebook::error::GradebookError;
use crate::gradebook::number::{self, DecimalMark};
use crate::gradebook::person::Person;
use crate::gradebook::record::Record;
use crate::gradebook::spelling::key;

/// The headers of the columns that say whose row it is.
const NAME_TITLES: [&str; 3] = ["Last Name", "First Name", "Username"];

/// The names of the display that shows plain points.
const SCORE: [&str; 5] = ["score", "puntuación", "pontuação", "punteggio", "punktzahl"];

/// Tells whether `row` is Blackboard's header.
pub(crate) fn is_header(row: &Record) -> bool {
    row.texts().any(|text| header_parts(text).is_some())
}

/// Tells whether `text` is a status such as `Needs Grading`, which a grade is meant to replace.
pub(crate) fn is_status(text: &str) -> bool {
    // Those that are translated are still phrases. A letter, or `Exempt`, is one word.
    text.contains(' ') && !number::is_number(text)
}

/// Lists the grade columns and the students.
pub(crate) fn read(header: &Record, records: &[Record]) -> Result<Contents, GradebookError> {
    let name_columns = name_columns(header)?;
    let mut people = Vec::new();
    for (position, record) in records.iter().enumerate() {
        let [last, first, username] =
            name_columns.map(|column| column.map_or("", |at| record.get(at)));
        people.push(Person {
            id: username.into(),
            other_ids: vec![username.into(), record.under(header, "Student ID").into()],
            keys: vec![csv_cell(last), csv_cell(first), username.into()],
            ..Person::named(position, first, last)
        });
    }
    people.retain(|person| !person.id.is_empty());
    let columns = header.texts().enumerate().filter_map(|(index, text)| column(index, text));
    let mut key_titles = Vec::new();
    for (column, in_english) in name_columns.into_iter().zip(NAME_TITLES) {
        key_titles.push(column.map_or(in_english, |at| header.get(at)).to_owned());
    }
    Ok(Contents { columns: columns.collect(), people, key_titles })
}

/// Finds the last name, first name and username. In other languages they are the first three.
fn name_columns(header: &Record) -> Result<[Option<usize>; 3], GradebookError> {
    let in_english = NAME_TITLES.map(|name| header.find(name));
    let starts_with_names = header.texts().take(3).all(|text| header_parts(text).is_none());
    match in_english {
        [_, _, Some(_)] => Ok(in_english),
        [None, None, None] if starts_with_names => Ok([0, 1, 2].map(Some)),
        _ => Err(GradebookError::MissingColumn("Username")),
    }
}

/// Splits the header of a grade column, such as `Total [Total Pts: up to 1,200 Score] |502`.
fn header_parts(header: &str) -> Option<Captures<'_>> {
    let pattern = regex!(
        r"(?sx) ^(?<title>.*) \[ (?<label>[^\[:：]+) [:：] (?<up_to>[^\d\]]*)
          (?<points>\d(?:[\d.,\x20\xA0\u202F]*\d)?) (?<display>[^\]]*) \] \s* \| \s* (?<id>\d+)$"
    );
    pattern.captures(header)
}

/// Reads the column with this header, unless it has no grades or is calculated.
fn column(index: usize, header: &str) -> Option<Column> {
    let parts = header_parts(header)?;
    if !parts["up_to"].trim().is_empty() {
        return None;
    }
    let mut points = parts["points"].to_owned();
    if &parts["label"] == "Total Pts"
        && let Some(number) = DecimalMark::Point.read(&points)
    {
        // In English `1,000` is a thousand. Five decimals leave no doubt about that.
        points = format!("{number:.5}");
    }
    let display = key(&parts["display"]);
    let is_score = display.is_empty() || SCORE.contains(&display.as_str());
    let percent_is_score = display == "percentage" && number::read(&points) == Some(100.0);
    let maximum = if is_score || percent_is_score {
        Maximum::Points(points)
    } else {
        Maximum::Unusable(
            "is not shown as a score; set its Primary Display to Score, and export again, in \
             English if it is so already",
        )
    };
    let title = parts["title"].trim().into();
    Some(Column { index, header: header.into(), title, id: Some(parts["id"].into()), maximum })
}
