//! What the simulation's report and the table of odds have in common.

use dice_core::Category;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub(super) enum Format {
    Text,
    Json,
    Csv,
}

/// A category's name in JSON and CSV: `three-of-a-kind`.
pub(super) fn serialize_category<S: serde::Serializer>(
    category: &Category,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&category.to_string().to_lowercase().replace(' ', "-"))
}

pub(super) fn json(value: &impl Serialize) -> anyhow::Result<String> {
    Ok(serde_json::to_string_pretty(value)? + "\n")
}

/// The header comes from the names of the rows' fields.
pub(super) fn csv(rows: impl IntoIterator<Item: Serialize>) -> anyhow::Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.serialize(row)?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// Lines the cells up in columns: the first to the left, the others to the right.
pub(super) fn table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let mut text = String::new();
    for row in rows {
        for (column, cell) in row.iter().enumerate() {
            text += &match column {
                0 => format!("{cell:<0$}", width(column)),
                _ => format!("  {cell:>0$}", width(column)),
            };
        }
        text.truncate(text.trim_end().len());
        text.push('\n');
    }
    text
}
