//! A program's steps as a table of text.

use java_interp::{Heap, Limit, Result, Snapshot, Value};

use crate::error::TraceError;
use crate::options::Options;
use crate::steps::{Detail, Step, record};

/// The bytes that a row or a cell counts for towards the limit on a table, beyond its text.
const OVERHEAD: usize = 24;

/// What a program did, step by step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// The variables' names, in order of first assignment. Variables of one name share a column.
    pub variables: Vec<String>,
    /// A row for each executed statement that assigned or printed, each call, and each value returned.
    pub rows: Vec<Row>,
    /// Everything that was printed.
    pub output: String,
    /// The exception or limit that stopped the program, if it did not end normally.
    pub error: Option<TraceError>,
    /// Each line that was typed, with how many bytes had been printed before it.
    pub(crate) typed: Vec<(usize, String)>,
}

/// One executed statement, one test of a condition, or the start of a call.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// Its line in the source, from 1.
    pub line: usize,
    /// The call that it is part of, such as `fact(2)`. A row of `main` has none.
    pub call: Option<String>,
    /// The test made, such as `counter < 8 is true`, if conditions were asked for.
    pub condition: Option<String>,
    /// The value that it returns, written as [`Row::value`] is.
    pub returns: Option<String>,
    /// The exact characters that it printed.
    pub output: String,
    /// The variables' columns and values, in order of column.
    pub(crate) values: Vec<(usize, String)>,
}

/// Runs `source`, which is bare statements or a whole file.
///
/// Java that does not compile, is outside the subset or passes a limit at one stroke is an `Err`. An
/// exception, or a loop or recursion that runs into a limit, gives the table so far, with its
/// [`error`](Table::error) set.
pub fn trace(source: &str, options: &Options) -> Result<Table, TraceError> {
    let mut rows = Vec::new();
    let mut output = String::new();
    let mut size = 0;
    let recording = record(source, options, Detail::AsAsked, &mut |step| {
        let row = Row::new(step, &mut size)?;
        output += &row.output;
        rows.push(row);
        Ok(())
    })
    .map_err(TraceError)?;
    Ok(Table {
        variables: recording.variables,
        rows,
        output,
        error: recording.error.map(TraceError),
        typed: recording.typed,
    })
}

impl Table {
    /// Whether the program ran into a limit, so that the table has no real end.
    #[cfg(feature = "cli")]
    pub(crate) fn is_cut_short(&self) -> bool {
        self.error.as_ref().is_some_and(|error| error.0.is_cutoff())
    }
}

impl Row {
    /// This row's value for the variable at `column` of [`Table::variables`], as Java would write
    /// it: `5`, `2.0`, `'a'`, `"text"` or `[1, 2]`. An object is like `Point{x=1, y=2}`.
    pub fn value(&self, column: usize) -> Option<&str> {
        let index = self.values.binary_search_by_key(&column, |(column, _)| *column).ok()?;
        Some(&self.values[index].1)
    }

    /// The row for `step`, whose bytes are added to the table's `size`.
    fn new(step: Step<'_>, size: &mut usize) -> Result<Self> {
        let mut values = Vec::with_capacity(step.cells.len());
        for cell in step.cells {
            let text = written(cell.value, step.heap)?;
            *size += OVERHEAD + cell.name.len() + text.len();
            Limit::Table.check(*size)?;
            values.push((cell.column, text));
        }
        let call = step.call.map(|call| call.to_string());
        let condition = step.condition.map(|condition| condition.to_string());
        let returns = step.returns.map(|value| written(value, step.heap)).transpose()?;
        *size += OVERHEAD + step.output.len();
        *size +=
            [&call, &condition, &returns].into_iter().flatten().map(String::len).sum::<usize>();
        Limit::Table.check(*size)?;
        Ok(Self { line: step.line, call, condition, returns, output: step.output, values })
    }
}

/// The text of a cell for `value`.
fn written(value: &Value, heap: &Heap) -> Result<String> {
    let mut text = Snapshot::take(value, heap, &mut Limit::Table.most())?.to_string();
    text.shrink_to_fit();
    Ok(text)
}
