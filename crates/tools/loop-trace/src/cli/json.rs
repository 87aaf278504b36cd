//! A table, or scores, for programs to read.

use std::io::{self, Write};

use serde::Serialize;

use crate::table::Table;

/// The mark of one student's table.
#[derive(Serialize)]
pub(super) struct Score {
    pub(super) file: String,
    pub(super) right: bool,
    /// `None` if no table could be read.
    pub(super) score: Option<usize>,
    pub(super) max_score: usize,
    pub(super) first_mistake: Option<String>,
}

#[derive(Serialize)]
struct JsonTable<'a> {
    variables: &'a [String],
    rows: Vec<JsonRow<'a>>,
    output: &'a str,
    error: Option<String>,
}

#[derive(Serialize)]
struct JsonRow<'a> {
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    call: Option<&'a str>,
    #[serde(serialize_with = "as_object")]
    values: Vec<(&'a str, &'a str)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    condition: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    returns: Option<&'a str>,
    output: &'a str,
}

pub(super) fn write_table(out: &mut dyn Write, table: &Table) -> io::Result<()> {
    let rows = table.rows.iter().map(|row| JsonRow {
        line: row.line,
        call: row.call.as_deref(),
        values: row
            .values
            .iter()
            .map(|(column, value)| (table.variables[*column].as_str(), value.as_str()))
            .collect(),
        condition: row.condition.as_deref(),
        returns: row.returns.as_deref(),
        output: &row.output,
    });
    let error = table.error.as_ref().map(ToString::to_string);
    let rows = rows.collect();
    write(out, &JsonTable { variables: &table.variables, rows, output: &table.output, error })
}

pub(super) fn write(out: &mut dyn Write, document: &impl Serialize) -> io::Result<()> {
    let mut out = io::BufWriter::new(out);
    serde_json::to_writer_pretty(&mut out, document)?;
    writeln!(out)?;
    out.flush()
}

fn as_object<S: serde::Serializer>(
    pairs: &[(&str, &str)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().copied())
}
