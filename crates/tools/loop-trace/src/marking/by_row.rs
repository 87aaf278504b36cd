//! Marking a table that has a `Line` column: each of its rows against a row of the key.

use java_interp::Snapshot;

use crate::marking::align::{Alignment, Slip, Stop};
use crate::marking::cells::{self, Allowance, is_blank};
use crate::marking::key::Key;
use crate::marking::row::SheetRow;
use crate::marking::sheet::Sheet;
use crate::marking::verdict::{Mistake, Verdict, note_on_rewrite};
use crate::steps::{Change, Column};

/// Holds a student's rows against the key's.
struct Comparer<'a> {
    key: &'a Key,
    allowance: Allowance,
}

pub(crate) fn judge(key: &Key, sheet: &Sheet, allowance: Allowance) -> Verdict {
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
            .find(|&column| !self.is_right_cell(index, column, theirs.cell(column)))
            .or_else(|| self.unshown_change(index, theirs))
    }

    /// Whether `cell` will do in this `column` of the row at `index`.
    fn is_right_cell(&self, index: usize, column: Column, cell: &str) -> bool {
        let real = &self.key.rows[index];
        match column {
            Column::Line => true,
            Column::Call => {
                // On a line that makes a call, a student may write that call, in any form.
                is_blank(cell)
                    || self.key.calling_lines.contains(&real.line)
                    || cells::is_call(cell, real.call.as_deref(), self.allowance)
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
                self.is_value(cell, value)
                    || (is_blank(cell) && may_be_left_out())
                    || self.is_assignment(index, variable, cell)
                    || self.key.is_unrecorded(index, variable)
            }
            Column::Returns if real.returns.is_none() => is_blank(cell) || cell == "void",
            Column::Returns => self.is_value(cell, real.returns.as_ref()),
            Column::Output => {
                (real.output.trim().is_empty() && is_blank(cell))
                    || cells::is_output(cell, &real.output, self.allowance)
                    || self.key.is_prompt_and_answer(cell, &real.output)
            }
        }
    }

    fn is_value(&self, cell: &str, value: Option<&Snapshot>) -> bool {
        value.is_some_and(|value| cells::is_value(cell, value, self.allowance))
    }

    /// Whether `cell` is like `x = 2` or `a[0] = 7`, and says what the row at `index` does to `variable`.
    fn is_assignment(&self, index: usize, variable: usize, cell: &str) -> bool {
        let (name, after) = (&self.key.variables[variable], self.key.value_after(index, variable));
        match (cells::after_label(cell, name), self.key.value_before(index, variable).zip(after)) {
            (Some(value), _) => self.is_value(value, after),
            (None, Some((before, after))) => {
                cells::is_element_change(cell, name, before, after, self.allowance)
            }
            (None, None) => false,
        }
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

    /// Whether `theirs` is for a line that need not change anything, and only repeats what is so before the row at `index`.
    fn is_idle(&self, index: usize, theirs: &SheetRow) -> bool {
        let says_nothing = |(column, cell): &(Column, String)| match *column {
            Column::Line | Column::Call | Column::Condition => true,
            Column::Returns => is_blank(cell) || cell == "void",
            Column::Output => is_blank(cell) || self.key.typed.contains(cell),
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
                    || self.key.is_unrecorded(index, variable)
            }
        };
        theirs.line.is_some_and(|line| self.key.may_be_idle(line))
            && theirs.cells.iter().all(says_nothing)
    }

    /// The mistake at `stop`.
    fn mistake(&self, alignment: &Alignment<'_>, stop: Stop, sheet: &Sheet) -> Mistake {
        let Some(theirs) = sheet.rows.get(stop.answer) else {
            let expected = self.expected(alignment.next_required(stop.position));
            return Mistake {
                row: sheet.end(),
                message: format!("A row is missing at the end.\n{expected}"),
                as_rewrite: None,
            };
        };
        let row = theirs.number;
        let optional = self.optional_row_meant(alignment, stop, theirs);
        let (complaint, index) = match optional.map_or_else(|| alignment.explain(stop), Slip::Wrong)
        {
            Slip::Wrong(index) => (self.what_is_wrong(index, theirs), Some(index)),
            Slip::Missing(index) => (format!("A row is missing before row {row}."), Some(index)),
            Slip::Extra(index) => (format!("Row {row} is extra."), index),
        };
        let as_rewrite = index.and_then(|index| self.as_rewrite(index, theirs));
        Mistake { row, message: format!("{complaint}\n{}", self.expected(index)), as_rewrite }
    }

    /// Says that the key's row at `index` was expected, or with none, that nothing was.
    fn expected(&self, index: Option<usize>) -> String {
        match index {
            Some(index) => format!("Expected there: {}", self.key.describe(index)),
            None => "Expected there: nothing, since the program has ended".to_owned(),
        }
    }

    /// Says how `theirs` differs from the key's row at `index`.
    fn what_is_wrong(&self, index: usize, theirs: &SheetRow) -> String {
        let Some(column) = self.difference(index, theirs) else {
            return format!("Row {} is wrong.", theirs.number);
        };
        let cell = if theirs.cell(column).is_empty() { "empty" } else { theirs.cell(column) };
        format!(
            "Row {} is wrong: {} should be {}, not {cell}.",
            theirs.number,
            self.name(column),
            self.wanted(index, column)
        )
    }

    /// Says the same of a difference that is only a spreadsheet's doing.
    fn as_rewrite(&self, index: usize, theirs: &SheetRow) -> Option<String> {
        let column = self.difference(index, theirs)?;
        let real = match column {
            Column::Output => self.key.rows[index].output.trim().to_owned(),
            _ => self.wanted(index, column),
        };
        Some(note_on_rewrite(theirs.number, column, &real, theirs.cell(column)))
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
