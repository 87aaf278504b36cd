//! Marking a table that has a `Line` column: each of its rows against a row of the key.

use java_values::Snapshot;

use super::align::{Alignment, Slip, Stop};
use super::cells::{self, Allowance, is_blank};
use super::key::Key;
use super::sheet::{Sheet, SheetRow};
use super::verdict::{Mistake, Verdict, note_on_rewrite};
use crate::column::Column;
use crate::step::Change;

/// Holds a student's rows against the key's.
struct Comparer<'a> {
    key: &'a Key,
    allowance: Allowance,
}

pub(super) fn judge(key: &Key, sheet: &Sheet, allowance: Allowance) -> Verdict {
    let comparer = Comparer { key, allowance };
    let alignment = Alignment {
        real: key.rows.len(),
        required: &key.required,
        answers: sheet.rows.len(),
        fits: &|index, answer| comparer.difference(index, &sheet.rows[answer]).is_none(),
        is_idle: &|index, answer| comparer.is_idle(index, &sheet.rows[answer]),
    };
    match alignment.first_stop() {
        None => Verdict { mistake: None, score: key.required.len() },
        Some(stop) => Verdict {
            mistake: Some(comparer.mistake(&alignment, stop, sheet)),
            score: alignment.matched().len(),
        },
    }
}

impl Comparer<'_> {
    /// The first column in which `theirs` differs from the key's row at `index`.
    fn difference(&self, index: usize, theirs: &SheetRow) -> Option<Column> {
        let real = &self.key.rows[index];
        if theirs.line != Some(real.line) {
            return Some(Column::Line);
        }
        let changed = real.changes.iter().map(|(column, _)| Column::Variable(*column));
        let filled = theirs.cells.iter().map(|(column, _)| *column);
        let mut columns = [Column::Call, Column::Condition]
            .into_iter()
            .chain(changed)
            .chain(filled)
            .chain([Column::Returns, Column::Output]);
        columns
            .find(|&column| !self.is_right(index, column, theirs.cell(column)))
            .or_else(|| self.unshown_change(index, theirs))
    }

    /// Whether `cell` will do in this `column` of the row at `index`.
    fn is_right(&self, index: usize, column: Column, cell: &str) -> bool {
        let real = &self.key.rows[index];
        match column {
            Column::Line => true,
            Column::Call => {
                is_blank(cell) || cells::is_call(cell, real.call.as_deref(), self.allowance)
            }
            Column::Condition => {
                real.condition.as_ref().is_none_or(|condition| !cells::contradicts(cell, condition))
            }
            Column::Variable(variable) => {
                let value = self.key.value_after(index, variable);
                let may_be_left_out = || {
                    real.change(variable) != Change::Direct
                        || value == self.key.value_before(index, variable)
                };
                self.is_value(cell, value) || (is_blank(cell) && may_be_left_out())
            }
            Column::Returns if real.returns.is_none() => is_blank(cell) || cell == "void",
            Column::Returns => self.is_value(cell, real.returns.as_ref()),
            Column::Output => {
                (real.output.trim().is_empty() && is_blank(cell))
                    || cells::is_output(cell, &real.output, self.allowance)
            }
        }
    }

    fn is_value(&self, cell: &str, value: Option<&Snapshot>) -> bool {
        value.is_some_and(|value| cells::is_value(cell, value, self.allowance))
    }

    /// A change that only `this` or a caller's variables show must be written under one of them.
    fn unshown_change(&self, index: usize, theirs: &SheetRow) -> Option<Column> {
        let changes = &self.key.rows[index].changes;
        let is_new = |variable| {
            self.key.value_after(index, variable) != self.key.value_before(index, variable)
        };
        let is_unshown = |&(variable, change): &(usize, Change)| {
            change == Change::Indirect
                && is_new(variable)
                && is_blank(theirs.cell(Column::Variable(variable)))
        };
        changes
            .first()
            .filter(|_| changes.iter().all(is_unshown))
            .map(|(variable, _)| Column::Variable(*variable))
    }

    /// Whether `theirs` is for a closing brace or a call, and only repeats what is so before the row at `index`.
    fn is_idle(&self, index: usize, theirs: &SheetRow) -> bool {
        let says_nothing = |(column, cell): &(Column, String)| match *column {
            Column::Line | Column::Call | Column::Condition => true,
            Column::Returns | Column::Output => is_blank(cell) || cell == "void",
            Column::Variable(variable) => {
                // After a call, the caller's own value is back.
                let is_unchanged = self
                    .key
                    .rows
                    .get(index)
                    .is_some_and(|row| row.change(variable) == Change::None);
                let restored = self.key.value_after(index, variable).filter(|_| is_unchanged);
                is_blank(cell)
                    || self.is_value(cell, self.key.value_before(index, variable))
                    || self.is_value(cell, restored)
            }
        };
        theirs.line.is_some_and(|line| self.key.idle_lines.contains(&line))
            && theirs.cells.iter().all(says_nothing)
    }

    /// The mistake at `stop`, in words.
    fn mistake(&self, alignment: &Alignment<'_>, stop: Stop, sheet: &Sheet) -> Mistake {
        let theirs = sheet.rows.get(stop.answer);
        let row = theirs.map_or(sheet.end(), |theirs| theirs.number);
        let meant = theirs.and_then(|theirs| self.optional_row_meant(alignment, stop, theirs));
        let compared = meant.or(alignment.next_required(stop.position));
        let difference = compared.zip(theirs).and_then(|(index, theirs)| {
            let column = self.difference(index, theirs)?;
            Some((column, self.wanted(index, column), theirs.cell(column)))
        });

        let expected = |index| format!("Expected there: {}", self.key.describe(index));
        let message =
            match (meant.map_or_else(|| alignment.explain(stop), Slip::Wrong), &difference) {
                (Slip::Wrong(index), Some((column, wanted, cell))) => {
                    let cell = if cell.is_empty() { "empty" } else { cell };
                    format!(
                        "Row {row} is wrong: {} should be {wanted}, not {cell}.\n{}",
                        self.name(*column),
                        expected(index)
                    )
                }
                (Slip::Wrong(index), None) => format!("Row {row} is wrong.\n{}", expected(index)),
                (Slip::Missing(index), _) if theirs.is_none() => {
                    format!("A row is missing at the end.\n{}", expected(index))
                }
                (Slip::Missing(index), _) => {
                    format!("A row is missing before row {row}.\n{}", expected(index))
                }
                (Slip::Extra(Some(index)), _) => {
                    format!("Row {row} is extra.\n{}", expected(index))
                }
                (Slip::Extra(None), _) => format!(
                    "Row {row} is extra.\nExpected there: nothing, since the program has ended"
                ),
            };
        let as_rewrite =
            compared.zip(difference).map(|(index, (column, wanted, cell))| match column {
                Column::Output => {
                    note_on_rewrite(row, true, self.key.rows[index].output.trim(), cell)
                }
                _ => note_on_rewrite(row, false, &wanted, cell),
            });
        Mistake { row, message, as_rewrite }
    }

    /// The optional row that `theirs` can only be meant for, if there is one.
    fn optional_row_meant(
        &self,
        alignment: &Alignment<'_>,
        stop: Stop,
        theirs: &SheetRow,
    ) -> Option<usize> {
        let required = alignment.next_required(stop.position);
        let is_on_its_line = |&index: &usize| theirs.line == Some(self.key.rows[index].line);
        let optional = (stop.position..required.unwrap_or(alignment.real)).find(is_on_its_line);
        optional.filter(|_| {
            !theirs.cell(Column::Condition).is_empty()
                || !required.as_ref().is_some_and(is_on_its_line)
        })
    }

    fn name(&self, column: Column) -> &str {
        match column {
            Column::Line => "the line",
            Column::Call => "the call",
            Column::Variable(variable) => &self.key.variables[variable],
            Column::Condition => "the condition",
            Column::Returns => "the value returned",
            Column::Output => "the output",
        }
    }

    /// What belongs in this `column` of the row at `index`.
    fn wanted(&self, index: usize, column: Column) -> String {
        let real = &self.key.rows[index];
        let wanted = match column {
            Column::Line => Some(real.line.to_string()),
            Column::Call => real.call.as_ref().map(ToString::to_string),
            Column::Variable(variable) => {
                self.key.value_after(index, variable).map(ToString::to_string)
            }
            Column::Condition => real.condition.as_ref().map(ToString::to_string),
            Column::Returns => real.returns.as_ref().map(ToString::to_string),
            Column::Output => (!real.output.is_empty()).then(|| real.quoted_output()),
        };
        wanted.unwrap_or_else(|| "empty".to_owned())
    }
}
