//! Marking a student's table against the real one.

mod align;
mod cells;
mod key;
mod sheet;

use std::fmt;

use crate::{Options, TraceError, trace};
use align::Mistake;
use key::Key;
use sheet::Sheet;

/// The verdict on a student's table. It prints as a few lines for that student.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marking {
    /// `None` if the table is right.
    mistake: Option<String>,
    row: Option<usize>,
    notes: Vec<String>,
}

/// Marks `table`, a CSV with a `Line` column, against what `source` does.
///
/// A table may show only the values that change, or repeat them all. Rows for conditions, and
/// rows that print only white space, may be there or not. So of `options`, only the input and the
/// step limit matter. A program that never ends has no table to compare with, and is an `Err`.
pub fn mark(source: &str, table: &str, options: &Options) -> Result<Marking, TraceError> {
    let real = trace(source, &Options { conditions: true, all_values: false, ..options.clone() })?;
    if let Some(error) = real.error.clone().filter(|error| error.exception().is_none()) {
        return Err(error);
    }
    let key = Key::new(&real);
    let sheet = match Sheet::read(table, &real) {
        Ok(sheet) => sheet,
        Err(problem) => {
            return Ok(Marking { mistake: Some(problem), row: None, notes: Vec::new() });
        }
    };

    let mut notes = sheet.notes.clone();
    let (row, mistake) = match align::first_mistake(&key, &sheet.rows) {
        None => {
            notes.extend(key.note_on_numbers(&sheet.rows));
            notes.extend(
                real.error
                    .iter()
                    .map(|error| format!("The table ends with an exception at {error}.")),
            );
            (None, None)
        }
        Some(Mistake::Wrong(row, expected)) => {
            let (number, why) = (
                row.number,
                key.difference(expected, row)
                    .map(|difference| key.explain(expected, row, difference)),
            );
            (
                Some(number),
                Some(format!(
                    "Row {number} is wrong: {}.\nExpected there: {}",
                    why.unwrap_or_default(),
                    key.describe(expected)
                )),
            )
        }
        Some(Mistake::Missing(before, expected)) => {
            let place =
                before.map_or("at the end".to_owned(), |row| format!("before row {}", row.number));
            let number = before.map_or(sheet.last_row + 1, |row| row.number);
            (
                Some(number),
                Some(format!(
                    "A row is missing {place}.\nExpected there: {}",
                    key.describe(expected)
                )),
            )
        }
        Some(Mistake::Extra(row, next)) => {
            let expected = next.map_or("nothing, since the program has ended".to_owned(), |next| {
                key.describe(next)
            });
            (
                Some(row.number),
                Some(format!("Row {} is extra.\nExpected there: {expected}", row.number)),
            )
        }
    };
    Ok(Marking { mistake, row, notes })
}

impl Marking {
    /// Whether the table is right.
    pub fn is_right(&self) -> bool {
        self.mistake.is_none()
    }

    /// The first wrong or extra row, or where a missing one belongs, as a spreadsheet numbers rows.
    /// `None` if the table is right, or lacks a column.
    pub fn row(&self) -> Option<usize> {
        self.row
    }
}

impl fmt::Display for Marking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&lab_text::escape_lines(
            self.mistake.as_deref().unwrap_or("The table is right."),
        ))?;
        self.notes.iter().try_for_each(|note| write!(f, "\nNote: {}", lab_text::escape(note)))
    }
}
