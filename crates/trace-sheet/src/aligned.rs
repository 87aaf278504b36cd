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
#[derive(Clone)]
struct Chunk {
    bytes: Range<usize>,
    /// Where it stands on the screen.
    places: Range<usize>,
}

/// The header of `text` and the rows under it. It starts at `first_line` of its file.
pub(crate) fn records(text: &str, first_line: usize) -> impl Iterator<Item = Record> {
    find_header(text).into_iter().flat_map(move |(header, starts)| {
        let lines = text.lines().zip(first_line..).skip(header);
        let rows = lines.take_while(|(line, _)| line.trim() != SCREEN_HEADING);
        let rows = rows
            .filter(move |&(line, number)| !(is_rule(line) && number == first_line + header + 1));
        rows.map(move |(line, number)| Record { number, cells: cells(line, &starts) })
    })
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
            (cell.bytes.end, cell.places.end) = (word.bytes.end, word.places.end);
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
        // A hand may start the next cell a place early.
        word.places.start + 1 < end
    }
}
