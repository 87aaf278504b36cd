//! Brightspace's export of grades, in English.
//!
//! ```text
//! OrgDefinedId,Last Name,First Name,Lab 1 Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator
//! #S01,Lovelace,Ada,,#
//! ```

use lab_text::regex;

use crate::column::{Column, Maximum};
use crate::error::GradebookError;
use crate::person::Person;
use crate::sheet::Record;

/// Tells whether `row` is Brightspace's header.
pub(super) fn is_header(row: &Record) -> bool {
    row.find("End-of-Line Indicator").is_some()
        || row.texts().any(|text| text.contains("Points Grade <"))
}

/// Lists the grade items and the students.
pub(super) fn read(
    header: &Record,
    records: &[Record],
) -> Result<(Vec<Column>, Vec<Person>), GradebookError> {
    let find = |name| header.find(name).ok_or(GradebookError::MissingColumn(name));
    let (last, first) = (find("Last Name")?, find("First Name")?);
    let mut people = Vec::new();
    for (position, record) in records.iter().enumerate() {
        let id = |name| record.under(header, name).trim_start_matches('#').to_owned();
        people.push(Person {
            other_ids: ["OrgDefinedId", "Username", "Email"].map(id).into(),
            ..Person::named(position, record.get(first), record.get(last))
        });
    }
    let columns = header.texts().enumerate().filter_map(|(index, text)| column(index, text));
    Ok((columns.collect(), people))
}

/// Reads the column with this header, if it has the points of an item that is not calculated.
fn column(index: usize, header: &str) -> Option<Column> {
    let parts = regex!(r"(?s)^(.*) Points Grade(?:\s*<(\w+)(.*)>)?$").captures(header)?;
    let [kind, details] = [2, 3].map(|group| parts.get(group).map_or("", |part| part.as_str()));
    let maximum = match (kind, regex!(r"MaxPoints:\s*(\S+)").captures(details)) {
        ("Calculated" | "Formula", _) => return None,
        ("Numeric", Some(points)) => Maximum::Points(points[1].into()),
        ("Numeric" | "", _) => Maximum::Unstated,
        _ => Maximum::NotPoints("does not take any number; fill a Numeric grade item instead"),
    };
    Some(Column { index, header: header.into(), title: parts[1].into(), id: None, maximum })
}
