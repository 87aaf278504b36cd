use crate::TraceError;

/// What a program did, step by step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// The variables' names, in order of first assignment. Variables of one name share a column.
    pub variables: Vec<String>,
    /// A row for each executed statement that assigned or printed.
    pub rows: Vec<Row>,
    /// Everything that was printed.
    pub output: String,
    /// The exception or step limit that stopped the program, if it did not end normally.
    pub error: Option<TraceError>,
}

/// One executed statement, or one test of a condition.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// Its line in the source, from 1.
    pub line: usize,
    /// The test made, such as `counter < 8 is true`, if conditions were asked for.
    pub condition: Option<String>,
    /// The exact characters that it printed.
    pub output: String,
    /// In order of column.
    pub(crate) values: Vec<(usize, String)>,
}

impl Row {
    /// This row's value for the variable at `column` of [`Table::variables`], as Java would write
    /// it: `5`, `2.0`, `'a'`, `"text"` or `[1, 2]`.
    pub fn value(&self, column: usize) -> Option<&str> {
        let index = self.values.binary_search_by_key(&column, |(column, _)| *column).ok()?;
        Some(&self.values[index].1)
    }

    pub(crate) fn output_cell(&self) -> &str {
        self.output.strip_suffix('\n').unwrap_or(&self.output)
    }
}

pub(crate) const LINE: &str = "Line";
pub(crate) const CONDITION: &str = "Condition";
pub(crate) const OUTPUT: &str = "Output";

/// The heading of a variable's column.
pub(crate) fn heading(variable: &str) -> String {
    if [LINE, CONDITION, OUTPUT].iter().any(|taken| taken.eq_ignore_ascii_case(variable)) {
        format!("{variable} (variable)")
    } else {
        variable.to_owned()
    }
}
