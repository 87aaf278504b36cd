//! Columns lined up with spaces.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::grid::{Grid, visible};
use crate::sheet::WIDEST_COLUMN;

/// Writes `grid` in columns.
pub(super) fn write(out: &mut dyn Write, grid: &Grid<'_>) -> io::Result<()> {
    // A worksheet has lines between its columns, so that it can be filled in without lining anything up.
    let is_boxed = grid.room.is_some();
    let widths = grid.room.clone().unwrap_or_else(|| grid.widths());
    let dashes: Vec<String> = widths.iter().map(|&width| "-".repeat(width)).collect();
    writeln!(out, "{}", line(&grid.header, &widths, is_boxed))?;
    writeln!(out, "{}", line(&dashes, &widths, is_boxed))?;
    for (index, row) in grid.rows().enumerate() {
        if index == grid.gap.start {
            writeln!(out, "... {} rows are left out; --format csv has them all", grid.gap.len())?;
        }
        writeln!(out, "{}", line(&row, &widths, is_boxed))?;
    }
    Ok(())
}

/// One row as a line, with each cell padded to its width.
fn line(cells: &[impl AsRef<str>], widths: &[usize], is_boxed: bool) -> String {
    let mut line = String::from(if is_boxed { "| " } else { "" });
    for (cell, width) in cells.iter().zip(widths) {
        let cell = visible(cell.as_ref());
        line += &cell;
        // Measuring is slow, and a very long cell needs no padding.
        if cell.len() <= 8 * WIDEST_COLUMN {
            line.extend(std::iter::repeat_n(' ', width.saturating_sub(cell.width())));
        }
        line += if is_boxed { " | " } else { "  " };
    }
    line.truncate(line.trim_end_matches(' ').len());
    line
}
