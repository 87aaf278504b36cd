//! The grading worksheet of a Moodle assignment. All its words may be translated.
//!
//! ```text
//! Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade)
//! Participant 1234,Ada Lovelace,Submitted for grading,,10.00,Yes,-
//! ```
//!
//! Settings add columns before `Grade`, and a workflow state after `Maximum Grade`. Anonymous
//! marking takes the name away.

use lab_text::{csv_cell, regex};

use crate::gradebook::column::{Column, Contents, Maximum};
use crate::gradebook::error::GradebookError;
use crate::gradebook::number::is_number;
use crate::gradebook::person::Person;
use crate::gradebook::record::Record;
use crate::gradebook::spelling::key;

/// What `Grade can be changed` says when it cannot.
const NO: [&str; 10] = ["no", "nein", "non", "nee", "não", "nej", "nei", "nie", "ne", "нет"];

/// The header of the column that tells of the submission. With no names, it follows the identifier.
const STATUS: [&str; 5] = ["status", "statut", "estado", "estatus", "stato"];

/// The header of the column by which Moodle knows a row that has changed since the download.
const LAST_GRADED: &str = "Last modified (grade)";

/// The header of the column that an assignment for groups has.
const GROUP: [&str; 10] = [
    "group",
    "gruppe",
    "groupe",
    "grupo",
    "gruppo",
    "grup",
    "groep",
    "grupp",
    "группа",
    "グループ",
];

/// Tells whether `row` is a worksheet's header, from its words or else from its shape.
pub(crate) fn is_header(row: &Record, next_row: Option<&Record>) -> bool {
    let is_english = row.has("Identifier") && row.has("Grade");
    let has_shape = participant(row.get(0)).is_none()
        && row.texts().skip(5).any(ends_in_brackets)
        && next_row.is_some_and(|next| participant(next.get(0)).is_some());
    is_english || has_shape
}

/// Lists the one grade column and the participants.
pub(crate) fn read(header: &Record, records: &[Record]) -> Result<Contents, GradebookError> {
    let identifier = header.find("Identifier").unwrap_or(0);
    let mut rows = Vec::new();
    for (position, record) in records.iter().enumerate() {
        if let Some(id) = participant(record.get(identifier)) {
            rows.push((position, id, record));
        }
    }
    let participants: Vec<_> = rows.iter().map(|&(_, _, record)| record).collect();
    if participants.is_empty() {
        return Err(GradebookError::NoStudents);
    }
    let column = grade_column(header, &participants)?;
    let grade = column.index;
    let columns = Columns::find(header, identifier, grade)?;

    let mut people = Vec::new();
    for (position, id, record) in rows {
        let mut other_ids =
            vec![record.under(header, "ID number"), record.under(header, "Username")];
        other_ids.extend(record.texts().take(grade).filter(|text| text.contains('@')));
        let status = columns.status.map_or("", |index| record.get(index));
        people.push(Person {
            record: position,
            name: record.get(columns.name.unwrap_or(identifier)).into(),
            id: id.into(),
            id_is_per_assignment: true,
            other_ids: other_ids.into_iter().map(String::from).collect(),
            keys: columns.keys(record),
            is_late: is_late(status),
            has_no_submission: status.starts_with("No submission"),
            anonymous_name: record.get(identifier).into(),
            group: columns.group.map_or("", |index| record.get(index)).into(),
            obstacle: obstacle(record, grade, status).map(String::from),
            ..Person::default()
        });
    }
    Ok(Contents { columns: vec![column], people, key_titles: columns.keys(header) })
}

/// Where a worksheet has what is read from it, apart from the grade.
struct Columns {
    identifier: usize,
    /// There is none under anonymous marking.
    name: Option<usize>,
    status: Option<usize>,
    group: Option<usize>,
    times: Vec<usize>,
}

impl Columns {
    /// Finds each by its title in `header`, or else by its usual place before or after the `grade`.
    fn find(header: &Record, identifier: usize, grade: usize) -> Result<Self, GradebookError> {
        let second = identifier + 1;
        let second_is_status =
            second + 1 >= grade || STATUS.contains(&key(header.get(second)).as_str());
        let usual_name = if second_is_status { None } else { Some(second) };
        let name = header.find("Full name").or(usual_name);
        let group = last_titled(header, &GROUP, grade);
        // Unless a setting has added a column, the status comes just before the group or the grade.
        let before = group.unwrap_or(grade).saturating_sub(1);
        let usual_status = if before > name.unwrap_or(identifier) { Some(before) } else { None };
        let status = last_titled(header, &STATUS, grade).or(usual_status);
        Ok(Self { identifier, name, status, group, times: time_columns(header, grade)? })
    }

    /// Copies the cells of `record` that go back to Moodle beside the grade.
    fn keys(&self, record: &Record) -> Vec<String> {
        let mut keys = vec![record.get(self.identifier).to_owned()];
        keys.extend(self.name.map(|index| csv_cell(record.get(index))));
        keys.extend(record.copy(&self.times));
        keys
    }
}

/// Finds the last column before `end` with one of `titles`. Fields of students' profiles come first.
fn last_titled(header: &Record, titles: &[&str], end: usize) -> Option<usize> {
    (0..end).rfind(|&index| titles.contains(&key(header.get(index)).as_str()))
}

/// Finds the time of the last grade, which Moodle's importer needs. In other languages, this gives
/// every column that could be it.
fn time_columns(header: &Record, grade: usize) -> Result<Vec<usize>, GradebookError> {
    if let Some(index) = header.find(LAST_GRADED) {
        return Ok(vec![index]);
    }
    let times: Vec<usize> =
        (grade + 1..header.width()).filter(|&index| ends_in_brackets(header.get(index))).collect();
    if times.is_empty() { Err(GradebookError::MissingColumn(LAST_GRADED)) } else { Ok(times) }
}

/// Whether a `status` has a part such as `2 hours 5 mins late`.
///
/// In any language, its other parts with a number give a date or have a colon.
fn is_late(status: &str) -> bool {
    let date_or_colon = regex!(r"\d{4}|[:：]");
    status
        .split(" - ")
        .skip(1)
        .any(|part| regex!(r"\d").is_match(part) && !date_or_colon.is_match(part))
}

/// Says why the participant of `record` must not have a grade, if they must not.
fn obstacle(record: &Record, grade: usize, status: &str) -> Option<&'static str> {
    let state = status.split(" - ").next().unwrap_or_default();
    if (grade + 2..=grade + 3).any(|index| NO.contains(&key(record.get(index)).as_str())) {
        Some("Moodle says that this grade cannot be changed.")
    } else if ends_in_brackets(state) {
        Some("Moodle has this work as a draft, which was not submitted.")
    } else {
        None
    }
}

/// Reads the number in `Participant 123` or `Teilnehmer/in123`.
fn participant(text: &str) -> Option<&str> {
    let (_, [number]) = regex!(r"^\D+(\d+)$").captures(text)?.extract();
    Some(number)
}

/// Tells whether `text` has the shape of `Last modified (grade)` and `Draft (not submitted)`, which
/// their translations keep.
fn ends_in_brackets(text: &str) -> bool {
    text.ends_with([')', '）'])
}

/// Finds the column of grades, and what they are out of.
fn grade_column(header: &Record, rows: &[&Record]) -> Result<Column, GradebookError> {
    // The last, since a field of students' profiles may have this name too.
    let by_name = (0..header.width()).rfind(|&i| header.get(i).eq_ignore_ascii_case("Grade"));
    let found =
        by_name.or_else(|| (1..header.width()).find(|&i| looks_like_grades(header, rows, i)));
    let Some(index) = found else {
        let reason = "cannot be found beside a maximum; if the assignment has a scale, grade it in \
                      points instead, and otherwise download the worksheet in English";
        return Err(GradebookError::Unfillable { title: "Grade".into(), reason: reason.into() });
    };
    let maximum_column = header.find("Maximum Grade").unwrap_or(index + 1);
    let maximum = match shared_number(rows, maximum_column) {
        Some(points) if !header.has("Scale") => Maximum::Points(points.into()),
        _ => Maximum::Unusable(
            "has a scale, or not one maximum for everyone; set the assignment's grade type to \
             Point, and download the worksheet again",
        ),
    };
    let title = header.get(index);
    Ok(Column { index, header: title.into(), title: title.into(), id: None, maximum })
}

/// Tells whether the column at `index` has only numbers, and is followed by one maximum for all,
/// one or two columns of words, and a time of change.
fn looks_like_grades(header: &Record, rows: &[&Record], index: usize) -> bool {
    rows.iter().all(|row| row.get(index).is_empty() || is_number(row.get(index)))
        && shared_number(rows, index + 1).is_some()
        && !rows.iter().any(|row| is_number(row.get(index + 2)))
        && (index + 3..=index + 4).any(|later| ends_in_brackets(header.get(later)))
}

/// Finds the number that all `rows` have at `index`.
fn shared_number<'a>(rows: &[&'a Record], index: usize) -> Option<&'a str> {
    let text = rows.first()?.get(index);
    if is_number(text) && rows.iter().all(|row| row.get(index) == text) { Some(text) } else { None }
}
