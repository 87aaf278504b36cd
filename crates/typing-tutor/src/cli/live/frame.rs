//! What the screen should show, worked out without a screen.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::exercise::{Exercise, KeyState};

/// Longer rows are hard to follow.
const WIDEST_ROW: usize = 72;
const MOST_TEXT_ROWS: usize = 8;
/// The two rows above the text, and the two below it.
const ROWS_ROUND_TEXT: usize = 4;

const BEFORE_FIRST_KEY: &str = "Type the text. The clock starts at your first key.";
const HELP: &str = "Backspace mends a slip. Missed words come back. Esc stops.";
const AFTER_WRONG_LAST_KEY: &str = "Press Backspace to mend the last key, or Enter to go on.";

/// The size of a window.
#[derive(Clone, Copy)]
pub(super) struct Size {
    pub(super) columns: u16,
    pub(super) rows: u16,
}

/// A position in a window, counted from 0.
#[derive(Debug, PartialEq)]
pub(super) struct Cursor {
    pub(super) column: u16,
    pub(super) row: u16,
}

/// The rows to show from the top of the window, none of which reaches its last column.
pub(super) struct Frame {
    pub(super) rows: Vec<Vec<Span>>,
    pub(super) cursor: Cursor,
}

/// Some text that is all shown in one way.
pub(super) struct Span {
    pub(super) text: String,
    pub(super) kind: SpanKind,
}

/// What a span holds, which decides its colour and style.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SpanKind {
    /// The status above the text, or the help below it.
    Caption,
    /// Keys of the text that are in this state.
    Keys(KeyState),
}

/// Lays out `exercise` for a window of `size`. A small window shows only the text near the cursor.
pub(super) fn draw(exercise: &Exercise, size: Size) -> Frame {
    // The last column is kept for the cursor.
    let width = WIDEST_ROW.min(usize::from(size.columns).saturating_sub(1));
    let height = usize::from(size.rows).max(1);
    let has_captions = height > ROWS_ROUND_TEXT + 1;
    let room_for_text = if has_captions { height - ROWS_ROUND_TEXT } else { height };
    let text_height = MOST_TEXT_ROWS.min(room_for_text);

    let text = exercise.text();
    let position = exercise.position();
    let lines = wrap(text, width);
    let current = lines.iter().position(|line| line.contains(&position)).unwrap_or(lines.len() - 1);
    // Scroll so that the current line is in the middle, but not past the end of the text.
    let centred = current.saturating_sub((text_height - 1) / 2);
    let first = centred.min(lines.len().saturating_sub(text_height));

    let mut rows = Vec::new();
    if has_captions {
        rows.extend([caption(&status(exercise), width), Vec::new()]);
    }
    let cursor = Cursor {
        column: width_of(&text[lines[current].start..position]).min(width) as u16,
        row: (rows.len() + current - first) as u16,
    };
    for line in lines.iter().skip(first).take(text_height) {
        rows.push(text_row(exercise, line.clone(), width));
    }
    if has_captions {
        let help = if position == text.len() { AFTER_WRONG_LAST_KEY } else { HELP };
        rows.extend([Vec::new(), caption(help, width)]);
    }
    Frame { rows, cursor }
}

/// Breaks `text` into one or more lines, after a space if it can.
fn wrap(text: &[String], width: usize) -> Vec<Range<usize>> {
    let mut lines = Vec::new();
    let mut line_start = 0;
    let mut word_start = 0;
    let mut used = 0;
    for (key_index, key) in text.iter().enumerate() {
        while used + key.width() > width && key_index > line_start {
            let end = if word_start > line_start { word_start } else { key_index };
            lines.push(line_start..end);
            line_start = end;
            used = width_of(&text[end..key_index]);
        }
        used += key.width();
        if key == " " {
            word_start = key_index + 1;
        }
    }
    lines.push(line_start..text.len());
    lines
}

/// Counts the columns that `keys` take on the screen.
fn width_of(keys: &[String]) -> usize {
    keys.iter().map(|key| key.width()).sum()
}

/// Makes the row for one line. It shows the keys wanted, not those typed, so nothing shifts.
fn text_row(exercise: &Exercise, line: Range<usize>, width: usize) -> Vec<Span> {
    let mut row: Vec<Span> = Vec::new();
    for key_index in line {
        let key = &exercise.text()[key_index];
        if key.width() > width {
            continue;
        }
        let kind = SpanKind::Keys(exercise.key_state(key_index));
        match row.last_mut() {
            Some(span) if span.kind == kind => span.text.push_str(key),
            _ => row.push(Span { text: key.clone(), kind }),
        }
    }
    row
}

/// Writes the caption above the text: how to start, or how far the typist has come.
fn status(exercise: &Exercise) -> String {
    if exercise.strokes().is_empty() {
        return BEFORE_FIRST_KEY.to_owned();
    }
    format!("{} of {} keys", exercise.position(), exercise.text().len())
}

/// Makes a row of as many words of the ASCII `text` as fit.
fn caption(mut text: &str, width: usize) -> Vec<Span> {
    while text.len() > width {
        text = text.rsplit_once(' ').map_or("", |(before, _)| before);
    }
    vec![Span { text: text.to_owned(), kind: SpanKind::Caption }]
}

#[cfg(test)]
mod tests {
    use super::KeyState::*;
    use super::*;

    fn texts(frame: &Frame) -> Vec<String> {
        frame.rows.iter().map(|row| row.iter().map(|span| span.text.as_str()).collect()).collect()
    }

    #[test]
    fn each_key_looks_as_it_was_typed() {
        let frame =
            draw(&Exercise::after(&["ab", "cé d"], "abxce"), Size { columns: 80, rows: 24 });
        assert_eq!(texts(&frame), ["5 of 7 keys", "", "ab cé d", "", HELP]);
        let kinds: Vec<SpanKind> = frame.rows[2].iter().map(|span| span.kind).collect();
        assert_eq!(kinds, [Right, Wrong, Right, Unfinished, Waiting].map(SpanKind::Keys));
        assert_eq!(frame.cursor, Cursor { column: 5, row: 2 });
    }

    #[test]
    fn lines_break_after_spaces_and_inside_words_that_are_too_wide() {
        let exercise = Exercise::after(&["an", "ox", "日本語です"], "an ox 日本語で");
        let frame = draw(&exercise, Size { columns: 8, rows: 5 });
        assert_eq!(texts(&frame), ["an ox ", "日本語", "です"]);
        assert_eq!(frame.cursor, Cursor { column: 2, row: 2 });
    }

    #[test]
    fn the_text_scrolls_to_keep_the_cursor_in_the_middle() {
        let exercise = Exercise::after(&["aa", "bb", "cc", "dd", "ee"], "aa bb c");
        let frame = draw(&exercise, Size { columns: 5, rows: 3 });
        assert_eq!(texts(&frame), ["bb ", "cc ", "dd "]);
        assert_eq!(frame.cursor, Cursor { column: 1, row: 1 });
    }

    #[test]
    fn every_frame_fits_its_window() {
        let script: Vec<char> = "x 日本語x longer x 日本語ですx".chars().collect();
        for typed in 0..=script.len() {
            let script: String = script[..typed].iter().collect();
            let exercise = Exercise::after(&["a 日本語é", "longer"], &script);
            for columns in 1..14 {
                for rows in 1..9 {
                    let frame = draw(&exercise, Size { columns, rows });
                    assert!(frame.rows.len() <= rows.into());
                    assert!(texts(&frame).iter().all(|row| row.width() < columns.into()));
                    assert!(frame.cursor.column < columns && frame.cursor.row < rows);
                }
            }
        }
    }
}
