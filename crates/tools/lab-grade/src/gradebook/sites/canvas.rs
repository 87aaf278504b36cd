//! Canvas's gradebook export, whose headers are in English for everyone.
//!
//! ```text
//! Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (501),Current Score
//! ,,,,,Manual Posting,
//!     Points Possible,,,,,10.00,(read only)
//! "Lovelace, Ada",1234,S01,ada,A,,
//! ```

use lab_text::{csv_cell, regex};

use crate::gradebook::column::{Column, Contents, Maximum};
use crate::gradebook::number::plain_id;
use crate::gradebook::person::Person;
use crate::gradebook::record::Record;

/// The columns that Canvas's importer looks for first, in the order that it needs.
const KEY_TITLES: [&str; 5] = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"];

/// Tells whether `row` is Canvas's header.
pub(crate) fn is_header(row: &Record) -> bool {
    (row.has("Student") || row.has("LastName"))
        && (row.has("SIS Login ID") || row.has("Section"))
        && row.has("ID")
}

/// Lists the assignments and the students.
pub(crate) fn read(header: &Record, records: &[Record]) -> Contents {
    let mut people = Vec::new();
    let mut points_row = None;
    for (position, record) in records.iter().enumerate() {
        let person = person(header, record, position);
        // The row of points is translated at times, and sorting may have moved it.
        let is_above_students = people.is_empty() && points_row.is_none();
        if !person.id.is_empty() {
            people.push(person);
        } else if record.has("Points Possible") || (is_above_students && !person.name.is_empty()) {
            points_row = Some(record);
        }
    }
    let columns = (0..header.width()).filter_map(|index| column(header, points_row, index));
    Contents { columns: columns.collect(), people, key_titles: KEY_TITLES.map(String::from).into() }
}

/// Reads the column at `index`, if it is an assignment's.
fn column(header: &Record, points_row: Option<&Record>, index: usize) -> Option<Column> {
    let header = header.get(index);
    let (_, [title, id]) = regex!(r"(?s)^(.*?)\s*\((\d+)\)$").captures(header)?.extract();
    let points = points_row.map_or("", |row| row.get(index));
    // A total's header ends in its grading period, which may be a number: `Final Score (2026)`.
    let is_total = regex!("(Current|Final|Override) (Score|Points|Grade|Status)$").is_match(title);
    let is_read_only = points.starts_with(['(', '（']);
    if is_total || is_read_only {
        return None;
    }
    let maximum = match (points_row, points) {
        (None, _) => {
            Maximum::Unusable("has no maximum; export it again, with its Points Possible row")
        }
        (_, "") => Maximum::Unusable("has no points; give it some on the site, and export again"),
        (_, points) => Maximum::Points(points.into()),
    };
    Some(Column { index, header: header.into(), title: title.into(), id: Some(id.into()), maximum })
}

/// Reads who `record` is for. The name is in one cell as `Last, First`, or in two.
fn person(header: &Record, record: &Record, position: usize) -> Person {
    let first = record.under(header, "FirstName");
    let last = record.under(header, "LastName");
    let mut person = Person::named(position, first, last);
    if person.name.is_empty() {
        let name = record.under(header, "Student").to_owned();
        let first_and_last = name.split_once(", ").map(|(last, first)| (first.into(), last.into()));
        person = Person { name, first_and_last, ..person };
    }
    let user_id = record.under(header, "SIS User ID");
    let login = record.under(header, "SIS Login ID");
    // The test student's name is translated, but the login is always a hash.
    let has_made_up_login = regex!("^[0-9a-f]{40}$").is_match(login);
    let id = record.under(header, "ID");
    // Canvas would take the `1,234` that a spreadsheet may have made for user 1.
    let id = plain_id(id).unwrap_or_else(|| id.to_owned());
    let keys = [&person.name, &id, user_id, login, record.under(header, "Section")];
    Person {
        keys: keys.map(csv_cell).into(),
        id,
        other_ids: vec![user_id.into(), login.into()],
        is_test_student: user_id.is_empty()
            && (has_made_up_login || person.name == "Student, Test"),
        ..person
    }
}
