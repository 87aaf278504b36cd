//! The grading worksheet of a Moodle assignment. All its words may be translated.
//!
//! ```text
//! Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade)
//! Participant 1234,Ada Lovelace,Submitted for grading,,10.00,Yes,-
//! ```
//!
//! Settings add columns before `Grade`, and a workflow state after `Maximum Grade`. Anonymous
//! marking takes the name away.

use lab_text::regex;

use crate::gradebook::column::{Column, ColumnsAndPeople, Maximum};
use crate::gradebook::error::GradebookError;
use crate::gradebook::number::is_number;
use crate::gradebook::person::{Person, key};
use crate::gradebook::record::Record;

/// What `Grade can be changed` says when it cannot.
const NO: [&str; 10] = ["no", "nein", "non", "nee", "não", "nej", "nei", "nie", "ne", "нет"];

/// The header of the column that follows the identifier when there are no names.
const STATUS: [&str; 5] = ["status", "statut", "estado", "estatus", "stato"];

/// The header of the column that an assignment for groups has.
const GROUP: [&str; 8] = ["group", "gruppe", "groupe", "grupo", "gruppo", "grup", "groep", "grupp"];

/// Tells whether `row` is a worksheet's header, from its words or else from its shape.
pub(crate) fn is_header(row: &Record, next_row: Option<&Record>) -> bool {
    let is_english = row.has("Identifier") && row.has("Grade");
    let has_shape = participant(row.get(0)).is_none()
        && row.texts().skip(5).any(is_last_modified)
        && next_row.is_some_and(|next| participant(next.get(0)).is_some());
    is_english || has_shape
}

/// Lists the one grade column and the participants.
pub(crate) fn read(header: &Record, records: &[Record]) -> ColumnsAndPeople {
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
    let has_names = grade > identifier + 2 && !STATUS.contains(&&*key(header.get(identifier + 1)));
    let name = header.find("Full name").unwrap_or(identifier + usize::from(has_names));
    let group = GROUP.iter().find_map(|word| header.find(word));

    let mut people = Vec::new();
    for (position, id, record) in rows {
        let mut other_ids =
            vec![record.under(header, "ID number"), record.under(header, "Username")];
        other_ids.extend(record.texts().take(grade).filter(|text| text.contains('@')));
        let is_locked = (grade + 2..=grade + 3).any(|index| NO.contains(&&*key(record.get(index))));
        let mut obstacle = None;
        if is_locked {
            obstacle = Some("Moodle says that this grade cannot be changed.".into());
        }
        people.push(Person {
            record: position,
            name: record.get(name).into(),
            id: id.into(),
            other_ids: other_ids.into_iter().map(String::from).collect(),
            group: group.map_or("", |index| record.get(index)).into(),
            obstacle,
            ..Person::default()
        });
    }
    Ok((vec![column], people))
}

/// Reads the number in `Participant 123` or `Teilnehmer/in123`.
fn participant(text: &str) -> Option<&str> {
    let (_, [number]) = regex!(r"^\D+(\d+)$").captures(text)?.extract();
    Some(number)
}

/// Tells whether a header has the shape of `Last modified (grade)`.
fn is_last_modified(header: &str) -> bool {
    header.ends_with([')', '）'])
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
        && (index + 3..=index + 4).any(|later| is_last_modified(header.get(later)))
}

/// Finds the number that all `rows` have at `index`.
fn shared_number<'a>(rows: &[&'a Record], index: usize) -> Option<&'a str> {
    let text = rows.first()?.get(index);
    if is_number(text) && rows.iter().all(|row| row.get(index) == text) { Some(text) } else { None }
}
