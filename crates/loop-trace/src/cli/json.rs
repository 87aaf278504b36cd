use serde::Serialize;

use crate::Table;

#[derive(Serialize)]
struct Document<'a> {
    variables: &'a [String],
    rows: Vec<Row<'a>>,
    output: &'a str,
    error: Option<String>,
}

#[derive(Serialize)]
struct Row<'a> {
    line: usize,
    #[serde(serialize_with = "as_object")]
    values: Vec<(&'a str, &'a str)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    condition: Option<&'a str>,
    output: &'a str,
}

pub(super) fn render(table: &Table) -> anyhow::Result<String> {
    let rows = table.rows.iter().map(|row| Row {
        line: row.line,
        values: row
            .values
            .iter()
            .map(|(column, value)| (table.variables[*column].as_str(), value.as_str()))
            .collect(),
        condition: row.condition.as_deref(),
        output: &row.output,
    });
    let document = Document {
        variables: &table.variables,
        rows: rows.collect(),
        output: &table.output,
        error: table.error.as_ref().map(ToString::to_string),
    };
    let mut capped = Capped(Vec::new());
    serde_json::to_writer_pretty(&mut capped, &document)?;
    Ok(String::from_utf8(capped.0)? + "\n")
}

fn as_object<S: serde::Serializer>(
    pairs: &[(&str, &str)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().copied())
}

/// Escapes can make JSON many times the size of the table.
struct Capped(Vec<u8>);

impl std::io::Write for Capped {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        java_values::Limit::Table.check(self.0.len()).map_err(std::io::Error::other)?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}
