//! Rows and columns of text, for the formats that show them so.

use std::borrow::Cow;
use std::ops::Range;

use java_interp::Limit;
use unicode_width::UnicodeWidthStr;

use super::arguments::Format;
use crate::options::Options;
use crate::steps::{Column, Columns};
use crate::table::{Row, Table};

/// Of a run that is cut short, this many rows are shown from the start and from the end.
const FIRST_ROWS: usize = 40;
const LAST_ROWS: usize = 10;
/// In such a run, a cell is cut after this many characters.
const LONGEST_ABRIDGED: usize = 200;
/// A worksheet's rows and widths are rounded up past a multiple of this, so as not to give the answer away.
const ROUNDING: usize = 5;

type Cells<'a> = Vec<Cow<'a, str>>;

/// A header, and rows that are made when they are asked for.
pub(super) struct Grid<'a> {
    pub(super) header: Vec<String>,
    length: usize,
    row: Box<dyn Fn(usize) -> Cells<'a> + 'a>,
    /// The rows that are left out, which may be none.
    pub(super) gap: Range<usize>,
    /// For a worksheet, how much room to leave in each column.
    pub(super) room: Option<Vec<usize>>,
}

impl<'a> Grid<'a> {
    pub(super) fn new(
        header: Vec<String>,
        length: usize,
        row: impl Fn(usize) -> Cells<'a> + 'a,
    ) -> Self {
        Self { header, length, row: Box::new(row), gap: length..length, room: None }
    }

    /// The cells of `table`. Except in CSV, output that is only white space keeps its line break, to be shown by [`visible`].
    pub(super) fn of_table(table: &'a Table, options: &Options, format: Format) -> Self {
        let has_calls = table.rows.iter().any(|row| row.call.is_some());
        let layout =
            Columns { variables: &table.variables, has_calls, has_conditions: options.conditions };
        let columns = layout.all();
        Self::new(layout.header(), table.rows.len(), move |index| {
            columns.iter().map(|&column| cell(&table.rows[index], column, format)).collect()
        })
    }

    /// Leaves out the middle rows, and the ends of long cells.
    pub(super) fn abridged(self) -> Self {
        let Self { header, length, row, .. } = self;
        let mut grid = Self::new(header, length, move |index| {
            row(index).iter().map(|cell| shortened(cell).into()).collect()
        });
        grid.gap = middle_of(length);
        grid
    }

    /// The worksheet for this table: its header, and enough empty rows.
    pub(super) fn emptied(self) -> Self {
        let room = self.widths().into_iter().map(round_up).collect();
        let empty = vec![Cow::from(""); self.header.len()];
        let grid = Self::new(self.header, round_up(self.length), move |_| empty.clone());
        Self { room: Some(room), ..grid }
    }

    /// Fails if there are too many cells to write out, empty ones included.
    pub(super) fn check_size(&self) -> Result<(), Limit> {
        Limit::Cells.check((self.length - self.gap.len()) * self.header.len())
    }

    /// The rows that are not left out.
    pub(super) fn rows(&self) -> impl Iterator<Item = Cells<'a>> {
        (0..self.gap.start).chain(self.gap.end..self.length).map(&self.row)
    }

    /// The width of each column's widest cell, up to the widest that a column is made.
    pub(super) fn widths(&self) -> Vec<usize> {
        let most = crate::sheet::WIDEST_COLUMN;
        let mut widths: Vec<usize> =
            self.header.iter().map(|heading| visible(heading).width().min(most)).collect();
        for row in self.rows() {
            for (width, cell) in widths.iter_mut().zip(row) {
                if *width < most && !cell.is_empty() {
                    *width = visible(&cell).width().clamp(*width, most);
                }
            }
        }
        widths
    }
}

/// The next multiple of [`ROUNDING`] above `count`.
fn round_up(count: usize) -> usize {
    (count / ROUNDING + 1) * ROUNDING
}

fn cell(row: &Row, column: Column, format: Format) -> Cow<'_, str> {
    let text = match column {
        Column::Line => return row.line.to_string().into(),
        Column::Call => row.call.as_deref(),
        Column::Variable(index) => row.value(index),
        Column::Condition => row.condition.as_deref(),
        Column::Returns => row.returns.as_deref(),
        Column::Output if format != Format::Csv && row.output.trim().is_empty() => {
            Some(&*row.output)
        }
        Column::Output => Some(row.output.strip_suffix('\n').unwrap_or(&row.output)),
    };
    text.unwrap_or_default().into()
}

/// The part of `length` rows or lines that is left out when a run is cut short.
pub(super) fn middle_of(length: usize) -> Range<usize> {
    if length > FIRST_ROWS + LAST_ROWS { FIRST_ROWS..length - LAST_ROWS } else { length..length }
}

/// `text`, cut to the length that is shown when a run is cut short.
pub(super) fn shortened(text: &str) -> String {
    lab_text::shorten(text, LONGEST_ABRIDGED)
}

/// A cell on one line, in which a row that printed only white space does not look empty.
pub(super) fn visible(cell: &str) -> String {
    match cell.trim() {
        _ if cell.is_empty() => String::new(),
        "" => lab_text::escape(&cell.replace(' ', "·").replace('\n', "↵")),
        _ => lab_text::escape(cell),
    }
}
