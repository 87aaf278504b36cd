//! Marking a student's table against the real one.

use std::fmt;

use crate::error::TraceError;
use crate::marking::{Key, Mark};
use crate::options::Options;

/// The verdict on a student's table. It prints as a few lines for that student.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marking(pub(crate) Mark);

/// Marks `table` against what `source` does. It may be CSV, Markdown or columns of text.
///
/// A table may show only the values that change, or repeat them all. Rows for conditions, and
/// rows that print only white space, may be there or not. So of `options`, `conditions` and
/// `all_values` do not matter. A program that never ends has no table to compare with, and is an `Err`.
pub fn mark(source: &str, table: &str, options: &Options) -> Result<Marking, TraceError> {
    let key = Key::new(source, options.request()).map_err(TraceError)?;
    let text = lab_text::decode(table.as_bytes());
    Ok(Marking(Mark::new(&key, &crate::sheet::read_text(&text))))
}

impl Marking {
    /// Whether the table is right.
    pub fn is_right(&self) -> bool {
        self.0.mistake.is_none()
    }

    /// The first wrong or extra row, or where a missing one belongs, as a spreadsheet numbers rows.
    /// `None` if the table is right, or lacks a column.
    pub fn row(&self) -> Option<usize> {
        self.0.row
    }

    /// How many rows of the real table are matched, in their order. `None` if no table could be read.
    pub fn score(&self) -> Option<usize> {
        self.0.score
    }

    /// How many rows a right table must have.
    pub fn max_score(&self) -> usize {
        self.0.max_score
    }
}

impl fmt::Display for Marking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&lab_text::escape_lines(
            self.0.mistake.as_deref().unwrap_or("The table is right."),
        ))?;
        self.0.notes.iter().try_for_each(|note| write!(f, "\nNote: {}", lab_text::escape(note)))
    }
}
