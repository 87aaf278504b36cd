//! What the screen should show, worked out without a screen.

use std::ops::Range;
use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use super::exercise::Exercise;
use super::word::{KeyState, ShownKey};
use crate::plural::counted;

/// Longer rows are hard to follow.
const WIDEST_ROW: usize = 72;
const MOST_TEXT_ROWS: usize = 8;
/// The two rows above the text, and the two below it.
const ROWS_ROUND_TEXT: usize = 4;

const BEFORE_FIRST_KEY: &str = "Type the text. The clock starts at your first key.";
const HELP: &str = "Backspace mends a slip. Missed words come back. Esc stops.";
const AFTER_WRONG_LAST_WORD: &str = "Press Backspace to mend the last word, or Enter to go on.";
const TIME_IS_UP: &str = "Time is up. Stop typing to see your result.";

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

    let (text, position) = text_and_position(exercise);
    let lines = wrap(&text, width);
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
        rows.push(text_row(&text[line.clone()], width));
    }
    if has_captions && !exercise.clock.is_up() {
        let help = if position == text.len() { AFTER_WRONG_LAST_WORD } else { HELP };
        rows.extend([Vec::new(), caption(help, width)]);
    }
    Frame { rows, cursor }
}

/// Lists all the keys to show, with spaces between the words, and gives the index of the cursor's.
fn text_and_position(exercise: &Exercise) -> (Vec<ShownKey<'_>>, usize) {
    let mut text = Vec::new();
    let mut position = 0;
    for (index, word) in exercise.words().iter().enumerate() {
        if index > 0 {
            text.push(ShownKey::SPACE);
        }
        if index == exercise.current() {
            position = text.len() + word.typed.len();
        }
        text.extend(word.shown_keys());
    }
    (text, position)
}

/// Breaks `text` into one or more lines, after a space if it can.
fn wrap(text: &[ShownKey], width: usize) -> Vec<Range<usize>> {
    let mut lines = Vec::new();
    let mut line_start = 0;
    let mut word_start = 0;
    let mut used = 0;
    for (key_index, key) in text.iter().enumerate() {
        while used + key.text.width() > width && key_index > line_start {
            let end = if word_start > line_start { word_start } else { key_index };
            lines.push(line_start..end);
            line_start = end;
            used = width_of(&text[end..key_index]);
        }
        used += key.text.width();
        if key.text == " " {
            word_start = key_index + 1;
        }
    }
    lines.push(line_start..text.len());
    lines
}

/// Counts the columns that `keys` take on the screen.
fn width_of(keys: &[ShownKey]) -> usize {
    keys.iter().map(|key| key.text.width()).sum()
}

/// Makes the row for one line.
fn text_row(line: &[ShownKey], width: usize) -> Vec<Span> {
    let mut row: Vec<Span> = Vec::new();
    for key in line {
        if key.text.width() > width {
            continue;
        }
        let kind = SpanKind::Keys(key.state());
        match row.last_mut() {
            Some(span) if span.kind == kind => span.text.push_str(key.text),
            _ => row.push(Span { text: key.text.to_owned(), kind }),
        }
    }
    row
}

/// Writes the caption above the text: how to start, or how far the typist has come.
fn status(exercise: &Exercise) -> String {
    let clock = &exercise.clock;
    if !clock.has_started() {
        return BEFORE_FIRST_KEY.to_owned();
    }
    match clock.time_left() {
        Some(Duration::ZERO) => TIME_IS_UP.to_owned(),
        Some(left) => format!("{} left", counted(left.as_secs_f64().ceil() as u64, "second")),
        None => format!("{} of {} keys", exercise.typed_keys(), exercise.total_keys()),
    }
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
            draw(&Exercise::after(&["ab", "cé d"], "abx ce"), Size { columns: 80, rows: 24 });
        assert_eq!(texts(&frame), ["5 of 10 keys", "", "abx cé d ab", "", HELP]);
        let kinds: Vec<SpanKind> = frame.rows[2].iter().map(|span| span.kind).collect();
        assert_eq!(kinds, [Right, Wrong, Waiting, Right, Unfinished, Waiting].map(SpanKind::Keys));
        assert_eq!(frame.cursor, Cursor { column: 6, row: 2 });
    }

    #[test]
    fn an_extra_key_that_cannot_be_seen_is_shown_as_a_question_mark() {
        let exercise = Exercise::after(&["a", "b"], "a\u{9b}\u{202e}");
        assert_eq!(texts(&draw(&exercise, Size { columns: 80, rows: 1 })), ["a?? b a"]);
    }

    #[test]
    fn a_timed_lesson_counts_down() {
        for (script, expected) in [
            ("~", BEFORE_FIRST_KEY),
            ("a~~~~", "2 seconds left"),
            ("a~~~~~", "1 second left"),
            ("a~~~~~~~~~~", TIME_IS_UP),
        ] {
            assert_eq!(status(&Exercise::timed(&["a"], Some(2), script)), expected);
        }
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
