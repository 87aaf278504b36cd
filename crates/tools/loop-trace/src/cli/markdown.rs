//! A Markdown table.

use std::io::{self, Write};

use super::grid::{Grid, visible};

pub(super) fn write(out: &mut dyn Write, grid: &Grid<'_>) -> io::Result<()> {
    write_row(out, &grid.header)?;
    writeln!(out, "{}|", "|---".repeat(grid.header.len()))?;
    grid.rows().try_for_each(|row| write_row(out, &row))
}

fn write_row(out: &mut dyn Write, cells: &[impl AsRef<str>]) -> io::Result<()> {
    let mut line = String::new();
    for cell in cells {
        line += "| ";
        push_escaped(&mut line, &visible(cell.as_ref()));
        line.push(' ');
    }
    writeln!(out, "{line}|")
}

/// Adds `cell` to `text`, so that Markdown shows it as it is.
fn push_escaped(text: &mut String, cell: &str) {
    // Markdown would drop a space at the start, or one after another.
    let mut previous = ' ';
    for character in cell.chars() {
        match character {
            ' ' if previous == ' ' => text.push_str("&nbsp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '&' | '~' | '$' => {
                text.extend(['\\', character])
            }
            _ => text.push(character),
        }
        previous = character;
    }
}
