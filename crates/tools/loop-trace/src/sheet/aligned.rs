//! Tables whose columns are lined up with spaces, as `labs trace` prints them.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use crate::sheet::record::{Record, is_rule};

/// The line that `--screen` puts after a table in text, and that ends the table.
pub(crate) const SCREEN_HEADING: &str = "The screen:";
/// In a table in text, a longer cell pushes the rest of its own row along, rather than widening every row.
pub(crate) const WIDEST_COLUMN: usize = 60;
/// The spaces between two columns.
const GAP: usize = 2;
/// Word processors and web pages keep columns apart with no-break spaces.
const SPACES: [char; 2] = [' ', '\u{a0}'];

/// A stretch of a line with no wide gap in it.
#[derive(Clone)]
struct Chunk {
    bytes: Range<usize>,
    /// The positions that it covers on the screen, where a wide character takes two.
    places: Range<usize>,
}

/// Each line of `text` that might be a header, split into its headings. The text starts at `first_line` of its file.
pub(crate) fn headers(text: &str, first_line: usize) -> impl Iterator<Item = Record> {
    let next_lines = table_lines(text).skip(1).chain([""]);
    let lines = table_lines(text).zip(next_lines).zip(first_line..);
    lines.filter(|((line, next), _)| may_be_header(line, next)).map(|((line, next), number)| {
        Record { number, cells: cells(line, &column_starts(line, next)) }
    })
}

/// The rows under the line numbered `header`, split at the places of its columns.
pub(crate) fn records_under(
    header: usize,
    text: &str,
    first_line: usize,
) -> impl Iterator<Item = Record> {
    let mut lines = table_lines(text).zip(first_line..).skip(header - first_line).peekable();
    let headings = lines.next().map_or("", |(line, _)| line);
    let rule = lines.next_if(|(line, _)| is_rule(line)).map_or("", |(line, _)| line);
    let starts = column_starts(headings, rule);
    lines.map(move |(line, number)| Record { number, cells: cells(line, &starts) })
}

/// The lines of `text` that come before any picture of the screen.
fn table_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().take_while(|line| line.trim() != SCREEN_HEADING)
}

/// Whether `line` has a rule under it, or has a wide gap and is not like code, values or a sentence.
fn may_be_header(line: &str, next: &str) -> bool {
    let starts_with_number = line.trim_start().starts_with(char::is_numeric);
    let is_only_names = !starts_with_number && !line.contains([';', '=', ',', '{']);
    is_rule(next) || (is_only_names && chunks(line, GAP).len() > 1)
}

/// The place at which each column starts: by the rule on the `next` line if it has parts, or else by the headings.
fn column_starts(header: &str, next: &str) -> Vec<usize> {
    let parts_of_rule = if is_rule(next) { chunks(next, 1) } else { Vec::new() };
    let columns = if parts_of_rule.len() > 1 {
        parts_of_rule
    } else {
        // A heading such as `line (variable)` has a space of its own.
        chunks(header, if header.contains('(') { GAP } else { 1 })
    };
    columns.iter().map(|column| column.places.start).collect()
}

/// Splits `line` at each run of at least `gap` spaces that is not inside double quotes.
fn chunks(line: &str, gap: usize) -> Vec<Chunk> {
    let mut chunks: Vec<Chunk> = Vec::new();
    let mut place = 0;
    let mut is_quoted = false;
    let mut is_escaped = false;
    let mut previous = ' ';
    for (index, character) in line.char_indices() {
        let end = index + character.len_utf8();
        let next_place = place + character.width().unwrap_or(1);
        match chunks.last_mut() {
            _ if SPACES.contains(&character) && !is_quoted => {}
            Some(last) if place - last.places.end < gap => {
                last.bytes.end = end;
                last.places.end = next_place;
            }
            _ => chunks.push(Chunk { bytes: index..end, places: place..next_place }),
        }
        // The quote in `'"'` opens nothing.
        if character == '"' && !is_escaped && (is_quoted || previous != '\'') {
            is_quoted = !is_quoted;
        }
        place = next_place;
        previous = character;
        is_escaped = character == '\\' && !is_escaped;
    }
    chunks
}

/// Gives each word of `line` to the column that it starts in. The last column takes all that is left.
fn cells(line: &str, starts: &[usize]) -> Vec<String> {
    let mut words = chunks(line, 1).into_iter().peekable();
    // How far over-long cells have pushed the rest of the row.
    let mut pushed_by = 0;
    let mut cells = Vec::new();
    for (column, start) in starts.iter().enumerate() {
        let next_start = starts.get(column + 1);
        let end = next_start.map_or(usize::MAX, |next| next + pushed_by);
        let is_widest = next_start.is_some_and(|next| next - start >= WIDEST_COLUMN + GAP);
        let mut cell: Option<Chunk> = None;
        while let Some(word) = words.next_if(|word| belongs(word, cell.as_ref(), end, is_widest)) {
            let cell = cell.get_or_insert(word.clone());
            cell.bytes.end = word.bytes.end;
            cell.places.end = word.places.end;
        }
        if is_widest && let Some(cell) = &cell {
            pushed_by += (cell.places.end + GAP).saturating_sub(end);
        }
        cells.push(cell.map_or("", |cell| line[cell.bytes].trim()).to_owned());
    }
    cells
}

/// Whether `word` is part of a `cell` whose column goes up to `end`. Only a column that `is_widest` can overflow.
fn belongs(word: &Chunk, cell: Option<&Chunk>, end: usize, is_widest: bool) -> bool {
    if cell.is_some_and(|cell| word.places.start < cell.places.end + GAP) {
        is_widest || word.places.start < end
    } else {
        // Someone who lines columns up by hand may start the next cell one place early.
        word.places.start + 1 < end
    }
}
