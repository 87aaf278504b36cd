//! Finding the student's table in a file.

use std::collections::{BTreeSet, HashMap};

use crate::marking::header::{Names, is_counter};
use crate::marking::key::{Key, KeyRow};
use crate::marking::row::SheetRow;
use crate::sheet::{Reading, Record};
use crate::steps::{Change, Column, Columns};

/// The header is looked for in so many rows, which leaves room for a worksheet's code above it.
const ROWS_SEARCHED: usize = 2000;
/// A row with more cells than this is no header.
const WIDEST_HEADER: usize = 2000;
/// No more headers in one file are tried.
const MOST_HEADERS: usize = 12;
const MOST_ROWS: usize = 1_000_000;

/// A student's table.
#[derive(Clone, PartialEq)]
pub(crate) struct Sheet {
    /// Without the empty ones.
    pub(crate) rows: Vec<SheetRow>,
    /// Remarks that do not make it wrong.
    pub(crate) notes: Vec<String>,
    header_row: usize,
    columns: Vec<Option<Column>>,
}

/// A row that might be the header.
struct Header<'a> {
    reading: &'a Reading<'a>,
    record: Record,
    columns: Vec<Option<Column>>,
}

/// How much a row is like the header. The first field counts most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Merit {
    named_columns: usize,
    has_line: bool,
}

impl Sheet {
    /// Each table that the student may have meant, or what is wrong with it. There is at least one.
    ///
    /// A file may hold several, such as an empty worksheet and a full one, and rows may be split up.
    pub(crate) fn candidates(readings: &[Reading<'_>], key: &Key) -> Vec<Result<Self, String>> {
        let headers = find_headers(readings, key);
        let mut sheets = Vec::new();
        for (index, header) in headers.iter().enumerate() {
            let next =
                headers.get(index + 1).filter(|next| std::ptr::eq(next.reading, header.reading));
            for end in next.map(|next| next.record.number).into_iter().chain([usize::MAX]) {
                let found = match Self::read(header, end, key) {
                    Ok(sheet) => sheet.meanings(key).into_iter().map(Ok).collect(),
                    Err(problem) => vec![Err(problem)],
                };
                for sheet in found {
                    if !sheets.contains(&sheet) {
                        sheets.push(sheet);
                    }
                }
            }
        }
        if sheets.is_empty() { vec![Err(no_header(key))] } else { sheets }
    }

    /// Reads the table under `header`, up to the row numbered `end`. The error is for the student.
    fn read(header: &Header<'_>, end: usize, key: &Key) -> Result<Self, String> {
        let Header { reading, record: names, columns } = header;
        let mut sheet = Self {
            rows: Vec::new(),
            notes: Vec::new(),
            header_row: names.number,
            columns: columns.clone(),
        };
        for (name, _) in names
            .cells
            .iter()
            .zip(columns)
            .filter(|(name, column)| column.is_none() && !is_counter(name))
        {
            sheet.notes.push(format!(
                "The column {name:?} is not one of this table's, and was not marked."
            ));
        }

        for record in reading.records_under(names).take_while(|record| record.number < end) {
            let has_extra_cells =
                record.cells.iter().skip(columns.len()).any(|cell| !cell.is_empty());
            // A header may be repeated on each page.
            let is_header = columns.len() > 1 && record.cells == names.cells;
            let Some(row) = SheetRow::new(record, columns).filter(|_| !is_header) else { continue };
            if has_extra_cells
                && !row.is_remark()
                && let Some(advice) = reading.advice_on_extra_cells()
            {
                return Err(format!("Row {} has more cells than the header. {advice}", row.number));
            } else if sheet.rows.len() == MOST_ROWS {
                return Err("The table is past the limit of a million rows.".to_owned());
            }
            sheet.rows.push(row);
        }
        sheet.drop_remarks(key);
        Ok(sheet)
    }

    /// Drops what is no part of the trace: a row of types under the header, and a name or a date under the table.
    fn drop_remarks(&mut self, key: &Key) {
        if self.has(Column::Line) && self.rows.first().is_some_and(SheetRow::is_subheading) {
            let number = self.rows.remove(0).number;
            self.notes
                .push(format!("Row {number} has no line, and was taken for part of the header."));
        }
        while self.rows.pop_if(|row| row.is_remark() || is_idle_line(row, key)).is_some() {}
    }

    /// The ways to take this table: with or without words on an exception, and with its rows joined or not.
    fn meanings(self, key: &Key) -> Vec<Self> {
        let mut meanings = Vec::new();
        for sheet in self.without_ending(key).into_iter().chain([self]) {
            let joined = sheet.with_parts_joined(key);
            meanings.extend([sheet, joined]);
        }
        meanings
    }

    /// This table without the last cell that tells of the program's exception, if its last row has one.
    fn without_ending(&self, key: &Key) -> Option<Self> {
        let ending = self.rows.last()?.cells.iter().rposition(|(_, cell)| key.is_ending(cell))?;
        let mut sheet = self.clone();
        sheet.rows.last_mut()?.cells.remove(ending);
        sheet.rows.pop_if(|row| row.cells.is_empty());
        Some(sheet)
    }

    /// This table, with one row where it has one for each variable that a statement assigns, or each line that it prints.
    fn with_parts_joined(&self, key: &Key) -> Self {
        let parts = |row: &KeyRow| row.changes.len() + row.output.trim().lines().count();
        let parts_on_line: HashMap<usize, usize> = key
            .required
            .iter()
            .map(|&index| &key.rows[index])
            .map(|row| (row.line, parts(row)))
            .collect();
        let mut rows = Vec::new();
        for same_line in self.rows.chunk_by(|row, next| row.line == next.line) {
            let parts = same_line[0].line.and_then(|line| parts_on_line.get(&line));
            rows.extend(
                same_line.chunks(parts.map_or(1, |&parts| parts.max(1))).map(SheetRow::joined),
            );
        }
        Self {
            rows,
            notes: self.notes.clone(),
            header_row: self.header_row,
            columns: self.columns.clone(),
        }
    }

    pub(crate) fn has(&self, column: Column) -> bool {
        self.columns.contains(&Some(column))
    }

    /// The number of the row after the last.
    pub(crate) fn end(&self) -> usize {
        self.rows.last().map_or(self.header_row, |row| row.number) + 1
    }

    /// The complaint, if it lacks a column that a right table cannot do without.
    pub(crate) fn missing_column(&self, key: &Key) -> Option<String> {
        let needed = key.rows.iter().flat_map(|row| {
            let direct = row.changes.iter().filter(|(_, change)| *change == Change::Direct);
            let returns = row.returns.as_ref().map(|_| Column::Returns);
            let output = (!row.output.trim().is_empty()).then_some(Column::Output);
            direct.map(|(column, _)| Column::Variable(*column)).chain(returns).chain(output)
        });
        let needed: BTreeSet<Column> = needed.collect();
        let missing = needed.into_iter().find(|&column| !self.has(column))?;
        Some(format!(
            "The header, in row {}, has no column {}.",
            self.header_row,
            key.columns().heading(missing)
        ))
    }
}

/// Whether `row` has only something under `Line`, and that is no line at which anything happens.
fn is_idle_line(row: &SheetRow, key: &Key) -> bool {
    let has_only_line = matches!(row.cells[..], [(Column::Line, _)]);
    has_only_line && !row.line.is_some_and(|line| key.is_busy(line))
}

/// The rows that name the most columns, in the order of their readings.
fn find_headers<'a>(readings: &'a [Reading<'a>], key: &Key) -> Vec<Header<'a>> {
    let names = Names::new(key.columns());
    let mut headers = Vec::new();
    let mut best = Merit { named_columns: 1, has_line: false };
    for reading in readings {
        for record in reading
            .headers()
            .take(ROWS_SEARCHED)
            .filter(|record| record.cells.len() <= WIDEST_HEADER)
        {
            let columns = names.identify(&record.cells);
            let merit = Merit {
                named_columns: columns.iter().flatten().count(),
                has_line: columns.contains(&Some(Column::Line)),
            };
            if merit > best {
                (headers, best) = (Vec::new(), merit);
            }
            if merit == best && headers.len() < MOST_HEADERS {
                headers.push(Header { reading, record, columns });
            }
        }
    }
    headers
}

fn no_header(key: &Key) -> String {
    let columns = Columns { has_conditions: false, ..key.columns() };
    let wanted: Vec<String> =
        columns.all().into_iter().map(|column| columns.heading(column)).collect();
    format!("There is no header row.\nExpected a table that starts: {}", wanted.join(","))
}
