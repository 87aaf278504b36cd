//! The real table, as something to hold a student's rows against.

use super::cells;
use super::sheet::SheetRow;
use crate::Table;

pub(super) struct Key<'a> {
    table: &'a Table,
    /// For each variable, the rows that assign it.
    assignments: Vec<Vec<usize>>,
    /// The rows that assign, or print more than white space.
    required: Vec<usize>,
}

/// The first cell in which two rows differ.
#[derive(Clone, Copy)]
pub(super) enum Difference {
    Line,
    Condition,
    Variable(usize),
    Output,
}

impl<'a> Key<'a> {
    pub(super) fn new(table: &'a Table) -> Self {
        let mut assignments = vec![Vec::new(); table.variables.len()];
        let mut required = Vec::new();
        for (index, row) in table.rows.iter().enumerate() {
            if !row.values.is_empty() || !row.output.trim().is_empty() {
                required.push(index);
            }
            row.values.iter().for_each(|(column, _)| assignments[*column].push(index));
        }
        Self { table, assignments, required }
    }

    pub(super) fn len(&self) -> usize {
        self.table.rows.len()
    }

    pub(super) fn next_required(&self, from: usize) -> Option<usize> {
        self.required.get(self.required.partition_point(|&row| row < from)).copied()
    }

    pub(super) fn difference(&self, index: usize, theirs: &SheetRow) -> Option<Difference> {
        let real = &self.table.rows[index];
        let line = theirs
            .line
            .trim_start_matches(|c: char| c.is_alphabetic() || c == ' ')
            .trim_end_matches(['.', ':']);
        if !cells::is_value(line, &real.line.to_string()) {
            return Some(Difference::Line);
        }
        if let Some((test, result)) =
            real.condition.as_ref().and_then(|text| text.rsplit_once(" is "))
            && verdict(&theirs.condition, test)
                .zip(result.parse().ok())
                .is_some_and(|(said, truth): (bool, bool)| said != truth)
        {
            return Some(Difference::Condition);
        }

        let filled = theirs.values.iter().map(|(column, _)| *column);
        let is_wrong = |&column: &usize| {
            let (cell, now) = (cell(theirs, column), self.value_before(index + 1, column));
            let is_unchanged = now == self.value_before(index, column);
            !(now.is_some_and(|now| cells::is_value(cell, now))
                || (is_unchanged && cells::is_blank(cell)))
        };
        if let Some(column) =
            real.values.iter().map(|(column, _)| *column).chain(filled).find(is_wrong)
        {
            return Some(Difference::Variable(column));
        }
        let is_silent = real.output.trim().is_empty() && cells::is_blank(&theirs.output);
        (!is_silent && !cells::is_output(&theirs.output, &real.output))
            .then_some(Difference::Output)
    }

    pub(super) fn explain(
        &self,
        index: usize,
        theirs: &SheetRow,
        difference: Difference,
    ) -> String {
        let real = &self.table.rows[index];
        let (what, should, cell) = match difference {
            Difference::Line => ("the line", real.line.to_string(), theirs.line.as_str()),
            Difference::Condition => (
                "the condition",
                real.condition.clone().unwrap_or_default(),
                theirs.condition.as_str(),
            ),
            Difference::Output if real.output.is_empty() => {
                ("the output", "empty".to_owned(), theirs.output.as_str())
            }
            Difference::Output => {
                ("the output", format!("\"{}\"", real.output_cell()), theirs.output.as_str())
            }
            Difference::Variable(column) => {
                let value = self.value_before(index + 1, column).unwrap_or("empty");
                (self.table.variables[column].as_str(), value.to_owned(), cell(theirs, column))
            }
        };
        format!("{what} should be {should}, not {}", if cell.is_empty() { "empty" } else { cell })
    }

    pub(super) fn describe(&self, index: usize) -> String {
        let row = &self.table.rows[index];
        let mut parts = vec![format!("line {}", row.line)];
        parts.extend(row.condition.clone());
        parts.extend(
            row.values
                .iter()
                .map(|(column, value)| format!("{} = {value}", self.table.variables[*column])),
        );
        parts.extend((!row.output.is_empty()).then(|| format!("output \"{}\"", row.output_cell())));
        parts.join(", ")
    }

    /// In a right table, the rows with output pair up in order.
    pub(super) fn note_on_numbers(&self, rows: &[SheetRow]) -> Option<String> {
        let printed =
            self.table.rows.iter().map(|row| row.output.trim()).filter(|output| !output.is_empty());
        let mut theirs = rows.iter();
        let mut pairs = printed.filter_map(|real| {
            Some((theirs.find(|row| cells::is_output(&row.output, real))?, real))
        });
        let (row, real) = pairs.find(|(row, real)| !cells::is_exact_output(&row.output, real))?;
        Some(format!(
            "In row {} Java prints {real}, not {}. That is accepted, since spreadsheets rewrite numbers.",
            row.number, row.output
        ))
    }

    fn value_before(&self, index: usize, column: usize) -> Option<&str> {
        let rows = &self.assignments[column];
        let latest = rows[..rows.partition_point(|&row| row < index)].last()?;
        self.table.rows[*latest].value(column)
    }
}

fn cell(row: &SheetRow, column: usize) -> &str {
    row.values.iter().find(|value| value.0 == column).map_or("", |value| &value.1)
}

/// What a cell says of `test`, by its last word or else its first.
fn verdict(cell: &str, test: &str) -> Option<bool> {
    let rest = cell.replace(' ', "").replacen(&test.replace(' ', ""), " ", 1).to_lowercase();
    match rest.trim_matches(|c: char| !c.is_alphanumeric()) {
        "t" | "yes" => Some(true),
        "f" | "no" => Some(false),
        rest if rest.ends_with("true") || rest.ends_with("false") => Some(rest.ends_with("true")),
        rest => (rest.starts_with("true") || rest.starts_with("false"))
            .then(|| rest.starts_with("true")),
    }
}
