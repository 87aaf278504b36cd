//! What was printed and typed, as it looked on the screen.

use std::io::{self, Write};

use super::grid::{middle_of, shortened};
use crate::sheet::SCREEN_HEADING;
use crate::table::Table;

const TAB_WIDTH: usize = 8;

/// Writes the screen under a heading. Of a run that was cut short, it writes the start and the end.
pub(super) fn write(out: &mut dyn Write, table: &Table) -> io::Result<()> {
    writeln!(out, "\n{SCREEN_HEADING}")?;
    let transcript = crate::steps::screen(&table.output, &table.typed);
    let is_cut_short = table.is_cut_short();
    let gap = if is_cut_short { middle_of(transcript.lines().count()) } else { 0..0 };
    for (index, line) in transcript.lines().enumerate() {
        if !gap.contains(&index) {
            let line = if is_cut_short { drawn(&shortened(line)) } else { drawn(line) };
            writeln!(out, "{}", lab_text::escape(&line))?;
        } else if index == gap.start {
            writeln!(out, "... {} lines are left out", gap.len())?;
        }
    }
    Ok(())
}

/// What is left of `line` once its tabs, backspaces and carriage returns have moved the cursor.
fn drawn(line: &str) -> String {
    let mut shown = Vec::new();
    let mut cursor = 0_usize;
    for character in line.chars() {
        match character {
            '\r' => cursor = 0,
            '\u{8}' => cursor = cursor.saturating_sub(1),
            '\t' => cursor = (cursor + 1).next_multiple_of(TAB_WIDTH),
            _ => {
                shown.resize(shown.len().max(cursor + 1), ' ');
                shown[cursor] = character;
                cursor += 1;
            }
        }
    }
    shown.into_iter().collect()
}
