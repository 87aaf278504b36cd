//! A table, or scores, for programs to read.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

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
    values: Vec<(&'a String, &'a String)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    condition: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    returns: Option<&'a str>,
    output: &'a str,
}

pub(super) fn write_table(out: &mut dyn Write, table: &Table) -> io::Result<()> {
    let Table { variables, output, .. } = table;
    let rows = table.rows.iter().map(|row| JsonRow {
        line: row.line,
        call: row.call.as_deref(),
        values: row.values.iter().map(|(column, text)| (&variables[*column], text)).collect(),
        condition: row.condition.as_deref(),
        returns: row.returns.as_deref(),
        output: &row.output,
    });
    let error = table.error.as_ref().map(ToString::to_string);
    write(out, &JsonTable { variables, rows: rows.collect(), output, error })
}

pub(super) fn write(out: &mut dyn Write, document: &impl Serialize) -> io::Result<()> {
    let mut out = io::BufWriter::new(out);
    serde_json::to_writer_pretty(&mut out, document)?;
    writeln!(out)?;
    out.flush()
}

/// Writes `pairs` as an object, whose keys keep their order.
fn as_object<S: Serializer>(pairs: &[(&String, &String)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(pairs.iter().copied())
}
