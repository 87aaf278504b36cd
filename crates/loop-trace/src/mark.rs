//! Marking a student's table against the real one.

mod align;
mod by_column;
mod by_row;
mod cells;
mod header;
mod key;
mod rewrites;
mod sheet;
mod verdict;

use std::fmt;

use trace_sheet::Reading;

use crate::column::Column;
use crate::error::TraceError;
use crate::options::Options;
use cells::Allowance;
pub(crate) use key::Key;
use sheet::Sheet;
use verdict::Verdict;

/// The verdict on a student's table. It prints as a few lines for that student.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marking {
    /// `None` if the table is right.
    pub(crate) mistake: Option<String>,
    row: Option<usize>,
    score: Option<usize>,
    max_score: usize,
    notes: Vec<String>,
}

/// Marks `table` against what `source` does. It may be CSV, Markdown or columns of text.
///
/// A table may show only the values that change, or repeat them all. Rows for conditions, and
/// rows that print only white space, may be there or not. So of `options`, `conditions` and
/// `all_values` do not matter. A program that never ends has no table to compare with, and is an `Err`.
pub fn mark(source: &str, table: &str, options: &Options) -> Result<Marking, TraceError> {
    let text = lab_text::decode(table.as_bytes());
    Ok(Marking::new(&Key::new(source, options)?, &trace_sheet::read_text(&text)))
}

impl Marking {
    /// Marks the table that is in one of these `readings` of a file.
    pub(crate) fn new(key: &Key, readings: &[Reading<'_>]) -> Self {
        let sheet = match Sheet::read(readings, key) {
            Ok(sheet) => sheet,
            Err(problem) => return Self::unread(key, problem),
        };
        let judge = |allowance| match sheet.has(Column::Line) {
            true => by_row::judge(key, &sheet, allowance),
            false => by_column::judge(key, &sheet, allowance),
        };
        let Verdict { mistake, score } = judge(Allowance::Rewrites);
        let (mut notes, max_score) = (sheet.notes.clone(), key.required.len());
        if let Some(problem) = sheet.missing_column(key) {
            return Self {
                mistake: Some(problem),
                row: None,
                score: Some(score),
                max_score,
                notes,
            };
        }
        if mistake.is_none() {
            notes
                .extend(judge(Allowance::Spellings).mistake.and_then(|mistake| mistake.as_rewrite));
            notes.extend(
                key.exception
                    .iter()
                    .map(|error| format!("The table ends with an exception at {error}.")),
            );
        }
        let (row, mistake) = mistake.map(|mistake| (mistake.row, mistake.message)).unzip();
        Self { mistake, row, score: Some(score), max_score, notes }
    }

    /// The marking of a file in which no table was found, for this `problem`.
    pub(crate) fn unread(key: &Key, problem: String) -> Self {
        Self {
            mistake: Some(problem),
            row: None,
            score: None,
            max_score: key.required.len(),
            notes: Vec::new(),
        }
    }

    /// Whether the table is right.
    pub fn is_right(&self) -> bool {
        self.mistake.is_none()
    }

    /// The first wrong or extra row, or where a missing one belongs, as a spreadsheet numbers rows.
    /// `None` if the table is right, or lacks a column.
    pub fn row(&self) -> Option<usize> {
        self.row
    }

    /// How many rows of the real table are matched, in their order. `None` if no table could be read.
    pub fn score(&self) -> Option<usize> {
        self.score
    }

    /// How many rows a right table must have.
    pub fn max_score(&self) -> usize {
        self.max_score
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
