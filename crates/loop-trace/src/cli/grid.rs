//! A table as rows and columns of text, for the formats that show it so.

use std::borrow::Cow;

use crate::table::{CONDITION, LINE, OUTPUT, heading};
use crate::{Row, Table};

pub(super) struct Grid<'a> {
    table: &'a Table,
    has_conditions: bool,
}

impl<'a> Grid<'a> {
    pub(super) fn new(table: &'a Table, has_conditions: bool) -> Self {
        Self { table, has_conditions }
    }

    /// The header and then each row. `output` gives the cell for what a row printed.
    pub(super) fn rows(&self, output: fn(&Row) -> &str) -> impl Iterator<Item = Vec<Cow<'a, str>>> {
        let mut header = vec![Cow::from(LINE)];
        header.extend(self.table.variables.iter().map(|name| heading(name).into()));
        header.extend(self.has_conditions.then_some(CONDITION.into()));
        header.push(OUTPUT.into());
        let rows = self.table.rows.iter().map(move |row| {
            let mut cells = vec![Cow::from(row.line.to_string())];
            cells.extend(
                (0..self.table.variables.len())
                    .map(|column| row.value(column).unwrap_or("").into()),
            );
            cells
                .extend(self.has_conditions.then(|| row.condition.as_deref().unwrap_or("").into()));
            cells.push(output(row).into());
            cells
        });
        std::iter::once(header).chain(rows)
    }

    /// Empty cells take room too. Each is counted as eight bytes, so that a refusal is quick.
    pub(super) fn check_size(&self) -> Result<(), java_values::Limit> {
        java_values::Limit::Table.check(8 * self.table.rows.len() * self.table.variables.len())
    }
}

/// For a person: output that is only white space keeps its line break, to be shown by [`visible`].
pub(super) fn output_to_show(row: &Row) -> &str {
    if row.output.trim().is_empty() { &row.output } else { row.output_cell() }
}

/// A cell on one line, in which a row that printed only white space does not look empty.
pub(super) fn visible(cell: &str) -> String {
    match cell.trim() {
        "" => lab_text::escape(&cell.replace(' ', "·").replace('\n', "↵")),
        _ => lab_text::escape(cell),
    }
}
