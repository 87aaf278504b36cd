//! CSV that a spreadsheet will not run.

use std::io::{self, Write};

use super::grid::Grid;
use super::source::Source;

/// Writes the source, with its lines' numbers in the first column, and an empty row.
pub(super) fn write_code(out: &mut dyn Write, source: &Source) -> io::Result<()> {
    let rows = source.lines().map(|(number, line)| vec![number.to_string(), line]);
    write_rows(out, rows.chain([vec![String::new(); 2]]))
}

pub(super) fn write(out: &mut dyn Write, grid: &Grid<'_>) -> io::Result<()> {
    write_rows(out, [grid.header.clone()])?;
    write_rows(out, grid.rows())
}

fn write_rows(
    out: &mut dyn Write,
    rows: impl IntoIterator<Item = Vec<impl AsRef<str>>>,
) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    for row in rows {
        let cells = row.iter().map(|cell| lab_text::csv_cell(cell.as_ref()));
        writer.write_record(cells).map_err(unwrapped)?;
    }
    writer.flush()
}

/// The error from the writer underneath, so that a closed pipe is still known for one.
fn unwrapped(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}
