//! Tables whose columns are lined up with spaces, as `labs trace` prints them.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use crate::record::{Record, is_rule};

/// The line that `--screen` puts after a table in text, and that ends the table.
pub const SCREEN_HEADING: &str = "The screen:";
/// In a table in text, a longer cell pushes the rest of its own row along, rather than widening every row.
pub const WIDEST_COLUMN: usize = 60;
/// The spaces between two columns.
const GAP: usize = 2;

/// A stretch of a line with no wide gap in it.
struct Chunk {
    bytes: Range<usize>,
    /// Where it stands on the screen.
    places: Range<usize>,
}

/// The header of `text` and the rows under it. It starts at `first_line` of its file.
pub(crate) fn records(text: &str, first_line: usize) -> impl Iterator<Item = Record> {
    let (header, starts) = find_header(text).unwrap_or((usize::MAX, Vec::new()));
    let lines = text.lines().zip(first_line..).skip(header);
    let rows = lines.take_while(|(line, _)| line.trim() != SCREEN_HEADING);
    let rows =
        rows.filter(move |&(line, number)| !(is_rule(line) && number == first_line + header + 1));
    rows.map(move |(line, number)| Record { number, cells: cells(line, &starts) })
}

/// The index of the header, and the place at which each of its columns starts.
///
/// It is the first line with several words and a rule under it, or else one that starts like a header.
fn find_header(text: &str) -> Option<(usize, Vec<usize>)> {
    let starts =
        |line, gap| chunks(line, gap).iter().map(|chunk| chunk.places.start).collect::<Vec<_>>();
    let starts_like_header = |line: &str| {
        let first_word = line.split_whitespace().next().unwrap_or_default();
        ["line", "step", "row"].contains(&&*first_word.to_lowercase())
    };
    let mut lines = text.lines().enumerate().peekable();
    while let Some((index, line)) = lines.next() {
        let rule = lines.peek().map(|(_, next)| *next).filter(|next| is_rule(next));
        let columns = match rule.map(|rule| starts(rule, 1)) {
            Some(columns) if columns.len() > 1 => columns,
            _ if starts_like_header(line) && line.contains("  ") => {
                starts(line, if line.contains('(') { GAP } else { 1 })
            }
            _ => continue,
        };
        return Some((index, columns));
    }
    None
}

/// Splits `line` at each run of at least `gap` spaces that is not inside double quotes.
fn chunks(line: &str, gap: usize) -> Vec<Chunk> {
    let mut chunks: Vec<Chunk> = Vec::new();
    let (mut place, mut is_quoted, mut is_escaped) = (0, false, false);
    let mut previous = ' ';
    for (index, character) in line.char_indices() {
        let (end, next_place) =
            (index + character.len_utf8(), place + character.width().unwrap_or(1));
        match chunks.last_mut() {
            _ if character == ' ' && !is_quoted => {}
            Some(last) if place - last.places.end < gap => {
                (last.bytes.end, last.places.end) = (end, next_place)
            }
            _ => chunks.push(Chunk { bytes: index..end, places: place..next_place }),
        }
        // The quote in `'"'` opens nothing.
        if character == '"' && !is_escaped && (is_quoted || previous != '\'') {
            is_quoted = !is_quoted;
        }
        (place, previous, is_escaped) = (next_place, character, character == '\\' && !is_escaped);
    }
    chunks
}

/// Gives each word of `line` to the column that it starts in. The last column takes all that is left.
fn cells(line: &str, starts: &[usize]) -> Vec<String> {
    let mut bytes: Vec<Option<Range<usize>>> = vec![None; starts.len()];
    let (mut column, mut pushed_by, mut previous_end) = (0, 0, 0);
    for chunk in chunks(line, 1) {
        let is_widest = |column: usize| {
            starts.get(column + 1).is_some_and(|next| next - starts[column] >= WIDEST_COLUMN + GAP)
        };
        let continues_wide_cell =
            is_widest(column) && bytes[column].is_some() && chunk.places.start < previous_end + GAP;
        if !continues_wide_cell {
            // A hand may be a place early, though not in the middle of a cell.
            let slack = usize::from(chunk.places.start >= previous_end + GAP);
            column = starts
                .partition_point(|start| start + pushed_by <= chunk.places.start + slack)
                .saturating_sub(1)
                .max(column);
        }
        if is_widest(column) {
            pushed_by = pushed_by.max((chunk.places.end + GAP).saturating_sub(starts[column + 1]));
        }
        bytes[column].get_or_insert(chunk.bytes.clone()).end = chunk.bytes.end;
        previous_end = chunk.places.end;
    }
    bytes.into_iter().map(|bytes| bytes.map_or("", |bytes| line[bytes].trim()).to_owned()).collect()
}
