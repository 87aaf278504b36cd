//! Tables drawn with `|`, as in Markdown.

use crate::sheet::record::{Record, is_rule};

/// The lines of `text` that have a `|` in them, apart from rules. It starts at `first_line` of its file.
pub(crate) fn records(text: &str, first_line: usize) -> impl Iterator<Item = Record> {
    let mut is_past_header = false;
    let rows = text.lines().zip(first_line..).filter(|(line, _)| line.contains('|'));
    rows.filter_map(move |(line, number)| {
        if is_drawn(line, is_past_header) {
            is_past_header = true;
            return None;
        }
        Some(Record { number, cells: cells(line.trim()) })
    })
}

/// Whether `line` is a rule. A row that printed only dashes has none in its first cell, or one for "no change".
fn is_drawn(line: &str, is_past_header: bool) -> bool {
    let first_cell = line.trim().trim_start_matches('|').split('|').next().unwrap_or_default();
    is_rule(line)
        && first_cell.contains(['-', '='])
        && !(is_past_header && first_cell.trim() == "-")
}

/// Splits at each `|` that has no backslash before it, and undoes Markdown's escapes.
fn cells(line: &str) -> Vec<String> {
    let mut cells = Vec::new();
    let mut cell = String::new();
    let mut rest = line.strip_prefix('|').unwrap_or(line);
    while let Some(character) = rest.chars().next() {
        rest = &rest[character.len_utf8()..];
        match character {
            '|' => cells.push(std::mem::take(&mut cell)),
            '\\' if rest.starts_with(is_escaped_in_markdown) => {
                cell += &rest[..1];
                rest = &rest[1..];
            }
            '&' if let Some(after) = rest.strip_prefix("nbsp;") => {
                cell.push(' ');
                rest = after;
            }
            _ => cell.push(character),
        }
    }
    cells.push(cell);
    cells.iter().map(|cell| without_code_span(cell.trim()).to_owned()).collect()
}

/// Whether a backslash escapes `sign`. Quotes are left out, so that Java's `'\''` can be written as it is.
fn is_escaped_in_markdown(sign: char) -> bool {
    "\\`*_[]<>|&~$#".contains(sign)
}

/// What is in a code span, or else the cell as it is.
fn without_code_span(cell: &str) -> &str {
    let inside = cell.strip_prefix('`').and_then(|rest| rest.strip_suffix('`'));
    inside.filter(|inside| !inside.is_empty() && !inside.contains('`')).unwrap_or(cell)
}
