//! Holds a student's table against the steps that the program really takes, and
//! gives its first mistake and its score. It compares typed values with cells, however those are spelt or a spreadsheet has
//! rewritten them.

mod align;
mod by_column;
mod by_row;
mod cells;
mod header;
mod key;
mod rewrites;
mod row;
mod sheet;
mod verdict;

use std::cmp::Reverse;

use cells::Allowance;
pub(crate) use key::Key;
use sheet::Sheet;
use verdict::Verdict;

use crate::sheet::Reading;
use crate::steps::Column;

/// The verdict on a student's table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mark {
    /// The first, in words for the student. `None` if the table is right.
    pub(crate) mistake: Option<String>,
    /// The row of that mistake, as a spreadsheet numbers it.
    pub(crate) row: Option<usize>,
    /// How many of the key's rows are matched. `None` if no table could be read.
    pub(crate) score: Option<usize>,
    /// How many rows a right table must have.
    pub(crate) max_score: usize,
    /// Remarks that do not make it wrong.
    pub(crate) notes: Vec<String>,
}

impl Mark {
    /// Marks the table in a file, of which these are the `readings`. Of several, the best counts.
    pub(crate) fn new(key: &Key, readings: &[Reading<'_>]) -> Self {
        let marks = Sheet::candidates(readings, key).into_iter().map(|sheet| match sheet {
            Ok(sheet) => Self::of_sheet(key, &sheet),
            Err(problem) => Self::unread(key, problem),
        });
        marks.min_by_key(Self::rank).expect("there is at least one candidate")
    }

    /// Orders marks from the best: a right one, then the highest score, then the fewest notes.
    fn rank(&self) -> impl Ord + use<> {
        (self.mistake.is_some(), Reverse(self.score), self.notes.len())
    }

    fn of_sheet(key: &Key, sheet: &Sheet) -> Self {
        let judge = |allowance| match sheet.has(Column::Line) {
            true => by_row::judge(key, sheet, allowance),
            false => by_column::judge(key, sheet, allowance),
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
            notes.extend(key.note_on_exception());
        }
        let (row, mistake) = mistake.map(|mistake| (mistake.row, mistake.message)).unzip();
        Self { mistake, row, score: Some(score), max_score, notes }
    }

    /// The mark of a file in which no table was found, for this `problem`.
    pub(crate) fn unread(key: &Key, problem: String) -> Self {
        Self {
            mistake: Some(problem),
            row: None,
            score: None,
            max_score: key.required.len(),
            notes: Vec::new(),
        }
    }
}
