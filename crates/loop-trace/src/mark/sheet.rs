//! Finding the student's table in a file.

use std::cmp::Reverse;

use trace_sheet::{Reading, Record};

use super::cells::plain;
use super::header::{Names, is_counter};
use super::key::Key;
use crate::column::{Column, Columns};
use crate::step::Change;

/// The header is looked for in so many rows, which leaves room for a worksheet's code above it.
const ROWS_SEARCHED: usize = 2000;
/// A row with more cells than this is no header.
const WIDEST_HEADER: usize = 2000;
const MOST_ROWS: usize = 1_000_000;

/// A student's table.
pub(super) struct Sheet {
    /// Without the empty ones.
    pub(super) rows: Vec<SheetRow>,
    /// Remarks that do not make it wrong.
    pub(super) notes: Vec<String>,
    header_row: usize,
    columns: Vec<Option<Column>>,
}

pub(super) struct SheetRow {
    /// As a spreadsheet numbers it.
    pub(super) number: usize,
    /// The number in its cell for the line, if there is one.
    pub(super) line: Option<usize>,
    /// Those that are not empty.
    pub(super) cells: Vec<(Column, String)>,
}

/// A row that might be the header.
struct Candidate<'a> {
    reading: &'a Reading<'a>,
    record: Record,
    columns: Vec<Option<Column>>,
}

impl Sheet {
    /// Reads the table under the row, in any of the `readings`, that names the most columns.
    /// The error is for the student.
    pub(super) fn read(readings: &[Reading<'_>], key: &Key) -> Result<Self, String> {
        let Candidate { reading, record: header, columns } = find_header(readings, key)?;
        let mut notes = Vec::new();
        for (name, _) in header
            .cells
            .iter()
            .zip(&columns)
            .filter(|(name, column)| column.is_none() && !is_counter(name))
        {
            notes.push(format!(
                "The column {name:?} is not one of this table's, and was not marked."
            ));
        }

        let mut rows = Vec::new();
        for record in reading.records().filter(|record| record.number > header.number) {
            let number = record.number;
            if record.cells.iter().skip(columns.len()).any(|cell| !cell.is_empty())
                && let Some(advice) = reading.advice_on_extra_cells()
            {
                return Err(format!("Row {number} has more cells than the header. {advice}"));
            } else if rows.len() == MOST_ROWS {
                return Err("The table is past the limit of a million rows.".to_owned());
            }
            rows.extend(SheetRow::new(record, &columns));
        }
        if columns.contains(&Some(Column::Line))
            && rows.first().is_some_and(SheetRow::is_subheading)
        {
            notes.push(format!(
                "Row {} has no line, and was taken for part of the header.",
                rows.remove(0).number
            ));
        }
        Ok(Self { rows, notes, header_row: header.number, columns })
    }

    pub(super) fn has(&self, column: Column) -> bool {
        self.columns.contains(&Some(column))
    }

    /// The number of the row after the last.
    pub(super) fn end(&self) -> usize {
        self.rows.last().map_or(self.header_row, |row| row.number) + 1
    }

    /// The complaint, if it lacks a column that a right table cannot do without.
    pub(super) fn missing_column(&self, key: &Key) -> Option<String> {
        let needed = key.rows.iter().flat_map(|row| {
            let direct = row.changes.iter().filter(|(_, change)| *change == Change::Direct);
            let returns = row.returns.as_ref().map(|_| Column::Returns);
            let output = (!row.output.trim().is_empty()).then_some(Column::Output);
            direct.map(|(column, _)| Column::Variable(*column)).chain(returns).chain(output)
        });
        let needed: std::collections::BTreeSet<Column> = needed.collect();
        let missing = needed.into_iter().find(|&column| !self.has(column))?;
        Some(format!(
            "The header, in row {}, has no column {}.",
            self.header_row,
            key.columns().heading(missing)
        ))
    }
}

fn find_header<'a>(readings: &'a [Reading<'a>], key: &Key) -> Result<Candidate<'a>, String> {
    let names = &Names::new(key.columns());
    let candidates = readings.iter().flat_map(|reading| {
        let records = reading
            .records()
            .take(ROWS_SEARCHED)
            .filter(|record| record.cells.len() <= WIDEST_HEADER);
        records.map(move |record| Candidate {
            reading,
            columns: names.identify(&record.cells),
            record,
        })
    });
    let known = |candidate: &Candidate<'_>| candidate.columns.iter().flatten().count();
    let best = candidates.min_by_key(|candidate| {
        Reverse((known(candidate), candidate.columns.contains(&Some(Column::Line))))
    });
    best.filter(|best| known(best) > 0).ok_or_else(|| {
        let columns = Columns { has_conditions: false, ..key.columns() };
        let wanted: Vec<String> =
            columns.all().into_iter().map(|column| columns.heading(column)).collect();
        format!("There is no header row.\nExpected a table that starts: {}", wanted.join(","))
    })
}

impl SheetRow {
    /// `None` if nothing is written in any of the `columns` that are marked.
    fn new(record: Record, columns: &[Option<Column>]) -> Option<Self> {
        let filled = columns.iter().zip(record.cells).filter(|(_, cell)| !cell.is_empty());
        let cells: Vec<_> = filled.filter_map(|(column, cell)| Some(((*column)?, cell))).collect();
        let mut row = Self { number: record.number, line: None, cells };
        // If even the line is written `5.0`, then a spreadsheet has given every number a point.
        if without_point(row.cell(Column::Line)).is_some() {
            for (_, cell) in &mut row.cells {
                cell.truncate(without_point(cell).map_or(cell.len(), str::len));
            }
        }
        let line = plain(row.cell(Column::Line));
        let line =
            line.trim_start_matches(|sign: char| sign.is_alphabetic() || " '#".contains(sign));
        row.line = line.trim_end_matches(['.', ':']).parse().ok();
        (!row.cells.is_empty()).then_some(row)
    }

    /// Whether it has only words, such as the variables' types.
    fn is_subheading(&self) -> bool {
        !self.cells.iter().any(|(_, cell)| cell.contains(char::is_numeric))
    }

    /// What is written in `column`, which may be nothing.
    pub(super) fn cell(&self, column: Column) -> &str {
        self.cells.iter().find(|cell| cell.0 == column).map_or("", |cell| &cell.1)
    }
}

/// `5` for `5.0` or `5,00`.
fn without_point(cell: &str) -> Option<&str> {
    let (whole, fraction) = cell.split_once(['.', ','])?;
    (whole.parse::<i64>().is_ok() && ["0", "00"].contains(&fraction)).then_some(whole)
}
