//! Columns lined up with spaces.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::grid::{Grid, visible};
use crate::sheet::WIDEST_COLUMN;

/// Writes `grid` in columns, or in boxes if it is a worksheet.
pub(super) fn write(out: &mut dyn Write, grid: &Grid<'_>) -> io::Result<()> {
    if let Some(room) = &grid.room {
        return write_boxes(out, grid, room);
    }
    let widths = grid.widths();
    write_row(out, &grid.header, &widths)?;
    write_row(out, &dashes(&widths), &widths)?;
    for (index, row) in grid.rows().enumerate() {
        if index == grid.gap.start {
            writeln!(out, "... {} rows are left out; --format csv has them all", grid.gap.len())?;
        }
        write_row(out, &row, &widths)?;
    }
    Ok(())
}

fn write_row(out: &mut dyn Write, cells: &[impl AsRef<str>], widths: &[usize]) -> io::Result<()> {
    writeln!(out, "{}", padded(cells, widths, "  ").trim_end_matches(' '))
}

/// A worksheet has lines between its columns, so that it can be filled in without lining anything up.
fn write_boxes(out: &mut dyn Write, grid: &Grid<'_>, widths: &[usize]) -> io::Result<()> {
    write_boxed_row(out, &grid.header, widths)?;
    write_boxed_row(out, &dashes(widths), widths)?;
    grid.rows().try_for_each(|row| write_boxed_row(out, &row, widths))
}

fn write_boxed_row(
    out: &mut dyn Write,
    cells: &[impl AsRef<str>],
    widths: &[usize],
) -> io::Result<()> {
    writeln!(out, "| {}", padded(cells, widths, " | ").trim_end())
}

fn dashes(widths: &[usize]) -> Vec<String> {
    widths.iter().map(|&width| "-".repeat(width)).collect()
}

/// Each cell, padded to its width and followed by the `separator`.
fn padded(cells: &[impl AsRef<str>], widths: &[usize], separator: &str) -> String {
    let mut line = String::new();
    for (cell, width) in cells.iter().zip(widths) {
        let cell = visible(cell.as_ref());
        // Measuring is slow, and so long a cell needs no padding.
        let padding =
            if cell.len() > 8 * WIDEST_COLUMN { 0 } else { width.saturating_sub(cell.width()) };
        line += &cell;
        line.extend(std::iter::repeat_n(' ', padding));
        line += separator;
    }
    line
}
