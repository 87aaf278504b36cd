//! Brightspace's export of grades, in English.
//!
//! ```text
//! OrgDefinedId,Last Name,First Name,Lab 1 Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator
//! #S01,Lovelace,Ada,,#
//! ```

use lab_text::regex;

use crate::gradebook::column::{Column, Contents, Maximum};
use crate::gradebook::error::GradebookError;
use crate::gradebook::person::Person;
use crate::gradebook::record::Record;
use crate::gradebook::spelling::letters_and_digits;

/// The columns by which Brightspace's importer finds a student. It needs one, and takes no names.
const KEY_TITLES: [&str; 2] = ["OrgDefinedId", "Username"];

/// Tells whether `row` is Brightspace's header.
pub(crate) fn is_header(row: &Record) -> bool {
    row.has("End-of-Line Indicator") || row.texts().any(|text| text.contains("Points Grade <"))
}

/// Lists the grade items and the students.
pub(crate) fn read(header: &Record, records: &[Record]) -> Result<Contents, GradebookError> {
    let last = header.find("Last Name").ok_or(GradebookError::MissingColumn("Last Name"))?;
    let first = header.find("First Name").ok_or(GradebookError::MissingColumn("First Name"))?;
    let mut key_columns = Vec::new();
    let mut key_titles = Vec::new();
    for title in KEY_TITLES {
        // Its help also spells one of them `Org Defined ID`.
        let wanted = letters_and_digits(title);
        if let Some(index) = header.texts().position(|text| letters_and_digits(text) == wanted) {
            key_columns.push(index);
            key_titles.push(title.to_owned());
        }
    }
    if key_columns.is_empty() {
        return Err(GradebookError::NoKeyColumn);
    }
    let mut people = Vec::new();
    for (position, record) in records.iter().enumerate() {
        let keys = record.copy(&key_columns);
        let mut other_ids = vec![record.under(header, "Email").to_owned()];
        other_ids.extend(keys.iter().map(|key| key.trim_start_matches('#').to_owned()));
        let mut obstacle = None;
        if keys.iter().all(|key| matches!(key.as_str(), "" | "#")) {
            obstacle = Some("Their row has no id or username for Brightspace to find.".into());
        }
        people.push(Person {
            keys,
            obstacle,
            other_ids,
            ..Person::named(position, record.get(first), record.get(last))
        });
    }
    people.retain(|person| !person.name.is_empty());
    let columns = header.texts().enumerate().filter_map(|(index, text)| column(index, text));
    Ok(Contents { columns: columns.collect(), people, key_titles })
}

/// Reads the column with this header, if it has the points of an item that is not calculated.
fn column(index: usize, header: &str) -> Option<Column> {
    let parts = regex!(r"(?is)^(.*) Points Grade(?:\s*<(\w+)(.*)>)?$").captures(header)?;
    let kind = parts.get(2).map_or("", |part| part.as_str());
    let details = parts.get(3).map_or("", |part| part.as_str());
    let points = regex!(r"(?i)Max ?Points:\s*(\S+)").captures(details);
    let maximum = match (kind.to_lowercase().as_str(), points) {
        ("calculated" | "formula", _) => return None,
        ("numeric", Some(points)) => Maximum::Points(points[1].into()),
        _ => Maximum::Unusable("is not Numeric with MaxPoints; fill a grade item that is"),
    };
    Some(Column { index, header: header.into(), title: parts[1].into(), id: None, maximum })
}
