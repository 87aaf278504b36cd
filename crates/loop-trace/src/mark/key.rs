//! The real table, as something to hold a student's rows against. Its values stay values.

use std::collections::HashSet;
use std::rc::Rc;

use java_values::{Limit, Result, Snapshot, Work};

use crate::column::Columns;
use crate::error::TraceError;
use crate::options::Options;
use crate::recorder::{Repeat, record};
use crate::step::{Call, Change, Condition, Step};

/// The real table.
#[derive(Default)]
pub(crate) struct Key {
    pub(super) variables: Vec<String>,
    pub(super) rows: Vec<KeyRow>,
    /// The rows that a student must have: those that assign, return, or print more than white space.
    pub(super) required: Vec<usize>,
    /// The lines that may get a row although nothing happens there.
    pub(super) idle_lines: HashSet<usize>,
    /// What ended the program, if it did not end normally.
    pub(super) exception: Option<TraceError>,
    /// For each variable, the rows at which it has a new value, or a caller's old one again.
    history: Vec<Vec<(usize, Snapshot)>>,
}

pub(super) struct KeyRow {
    pub(super) line: usize,
    pub(super) call: Option<Rc<Call>>,
    /// The columns of the variables that it changes.
    pub(super) changes: Vec<(usize, Change)>,
    pub(super) condition: Option<Condition>,
    pub(super) returns: Option<Snapshot>,
    pub(super) output: String,
}

impl Key {
    /// Runs `source`. A program that is cut short has no key.
    pub(crate) fn new(source: &str, options: &Options) -> Result<Self, TraceError> {
        let (mut key, mut room, mut work) =
            (Self::default(), Limit::Table.most(), Work::for_steps(options.max_steps));
        let options = Options { conditions: true, ..options.clone() };
        let recording = record(source, &options, Repeat::Everything, &mut |step| {
            key.add(step, &mut room, &mut work)
        })?;
        if let Some(error) = recording.error.clone().filter(TraceError::is_cutoff) {
            return Err(error);
        }
        key.history.resize_with(recording.variables.len(), Vec::new);
        Ok(Self {
            variables: recording.variables,
            idle_lines: recording.idle_lines,
            exception: recording.error,
            ..key
        })
    }

    /// Adds the row for `step`. What is kept is taken from `room`, and all that is looked at from `work`.
    fn add(&mut self, step: Step<'_>, room: &mut usize, work: &mut Work) -> Result<()> {
        let (index, mut changes) = (self.rows.len(), Vec::new());
        for cell in step.cells {
            let mut left = *room;
            let value = Snapshot::take(cell.value, step.heap, &mut left)?;
            work.spend((*room - left) / 4)?;
            self.history.resize_with(self.history.len().max(cell.column + 1), Vec::new);
            if self.value_after(index, cell.column) != Some(&value) {
                self.history[cell.column].push((index, value));
                *room = left;
            }
            if cell.change != Change::None {
                changes.push((cell.column, cell.change));
            }
        }
        let returns =
            step.returns.map(|value| Snapshot::take(value, step.heap, room)).transpose()?;
        *room = room
            .checked_sub(size_of::<KeyRow>() + size_of_val(&changes[..]) + step.output.len())
            .ok_or(Limit::Table)?;

        let assigns = changes.iter().any(|(_, change)| *change != Change::Supplied);
        if assigns || returns.is_some() || !step.output.trim().is_empty() {
            self.required.push(index);
        }
        let Step { line, call, condition, output, .. } = step;
        self.rows.push(KeyRow { line, call, changes, condition, returns, output });
        Ok(())
    }

    /// The columns that a student's table may have.
    pub(super) fn columns(&self) -> Columns<'_> {
        let has_calls = self.rows.iter().any(|row| row.call.is_some());
        Columns { variables: &self.variables, has_calls, has_conditions: true }
    }

    /// The value in `column` just before the row at `index`.
    pub(super) fn value_before(&self, index: usize, column: usize) -> Option<&Snapshot> {
        let history = &self.history[column];
        history[..history.partition_point(|(row, _)| *row < index)].last().map(|(_, value)| value)
    }

    /// The value in `column` once the row at `index` has run.
    pub(super) fn value_after(&self, index: usize, column: usize) -> Option<&Snapshot> {
        self.value_before(index + 1, column)
    }

    /// Each value that `column` has in turn, after the index of the row that it starts at.
    pub(super) fn history(&self, column: usize) -> &[(usize, Snapshot)] {
        &self.history[column]
    }

    /// The row at `index` in words, such as `line 3, n = 2`.
    pub(super) fn describe(&self, index: usize) -> String {
        let row = &self.rows[index];
        let mut parts = vec![format!("line {}", row.line)];
        parts.extend(row.call.iter().map(|call| format!("in {call}")));
        parts.extend(row.condition.iter().map(Condition::to_string));
        for &(column, _) in &row.changes {
            parts.extend(
                self.value_after(index, column)
                    .map(|value| format!("{} = {value}", self.variables[column])),
            );
        }
        parts.extend(row.returns.iter().map(|value| format!("returns {value}")));
        parts.extend((!row.output.is_empty()).then(|| format!("output {}", row.quoted_output())));
        parts.join(", ")
    }
}

impl KeyRow {
    /// What it did to the variable in `column`.
    pub(super) fn change(&self, column: usize) -> Change {
        self.changes
            .iter()
            .find(|change| change.0 == column)
            .map_or(Change::None, |change| change.1)
    }

    /// What it printed, in quotes and without the last line break.
    pub(super) fn quoted_output(&self) -> String {
        format!("\"{}\"", self.output.strip_suffix('\n').unwrap_or(&self.output))
    }
}
