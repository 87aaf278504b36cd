//! Whether a cell says the same as the real one, however it is spelt.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// `real` is a value as Java would write it.
pub(super) fn is_value(cell: &str, real: &str) -> bool {
    let (cell, real) = (&*plain(cell), &*plain(real));
    spellings(cell).any(|cell| {
        if cell == real || cell == lab_text::escape(real) {
            true
        } else if let Some(elements) =
            real.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'))
        {
            is_array(cell, elements)
        } else if real.starts_with(['"', '\'']) {
            let (written, text) = (&real[1..real.len() - 1], unescape(&real[1..real.len() - 1]));
            // Spaces at the ends can be seen, and so be wrong, only inside quotes.
            let is_bare = cell == written.trim() || cell == text.trim() || is_retyped(cell, &text);
            is_bare
                || (text.is_empty() && is_blank(cell))
                || unquoted(cell).is_some_and(|inner| inner == written || inner == text)
        } else {
            is_retyped(cell, real) || is_same_number(cell, real)
        }
    })
}

/// `real` is what was printed.
pub(super) fn is_output(cell: &str, real: &str) -> bool {
    is_exact_output(cell, real) || spellings(cell).any(|cell| is_same_number(cell, real.trim()))
}

pub(super) fn is_exact_output(cell: &str, real: &str) -> bool {
    let (cell, real) = (&*plain(cell), &*plain(real));
    let trimmed = real.trim();
    let shown = [
        trimmed.to_owned(),
        lab_text::escape(trimmed),
        lab_text::escape_lines(real).trim().to_owned(),
    ];
    spellings(cell).flat_map(|cell| [Some(cell), unquoted(cell)]).flatten().any(|cell| {
        let cell = cell.trim();
        let without_marks = cell.trim_end_matches("\\n").trim_matches(['·', '↵', ' ']);
        shown.iter().any(|shown| cell == shown || without_marks == shown)
            || is_retyped(cell, trimmed)
    })
}

/// Nothing, or a mark for "no change".
pub(super) fn is_blank(cell: &str) -> bool {
    ["", "-", "'-", "–", "—", "?"].contains(&cell)
}

/// Undoes what a word processor does to quotes, spaces and accents.
fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let straighten = |character| match character {
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '\u{a0}' | '\u{202f}' => ' ',
        _ => character,
    };
    text.nfc().map(straighten).collect()
}

/// With and without the `'` that keeps a spreadsheet from running it as a formula.
fn spellings(cell: &str) -> impl Iterator<Item = &str> {
    std::iter::once(cell).chain(cell.strip_prefix('\'').map(str::trim))
}

/// A spreadsheet writes `true` as `TRUE`.
fn is_retyped(cell: &str, real: &str) -> bool {
    ["true", "false"].contains(&real) && cell.eq_ignore_ascii_case(real)
}

fn unquoted(cell: &str) -> Option<&str> {
    cell.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])
}

fn unescape(written: &str) -> String {
    let parts = written.split("\\\\").map(|part| {
        part.replace("\\n", "\n").replace("\\t", "\t").replace("\\\"", "\"").replace("\\'", "'")
    });
    parts.collect::<Vec<_>>().join("\\")
}

/// `2` will do for `2.0`, but not `2.0` for `2`: that difference is what the exercises teach.
fn is_same_number(cell: &str, real: &str) -> bool {
    const SEPARATORS: [char; 3] = [',', ' ', '\u{a0}'];
    let cell = cell.replace('−', "-");
    let is_grouped = cell
        .split(SEPARATORS)
        .skip(1)
        .all(|group| group.split('.').next().is_some_and(|digits| digits.len() == 3));
    let readings = [Some(cell.replace(',', ".")), is_grouped.then(|| cell.replace(SEPARATORS, ""))];
    readings.iter().flatten().any(|reading| {
        match (real.parse::<i64>(), real.parse::<f64>(), reading.parse::<f64>()) {
            // Not through a double, in which neighbouring longs are equal.
            (Ok(real), ..) => reading.parse() == Ok(real),
            (_, Ok(real), Ok(number)) if real.is_finite() => {
                // A spreadsheet keeps only 15 digits of a long decimal.
                let is_cut_short = reading.matches(|c: char| c.is_ascii_digit()).count() >= 15;
                number == real || (is_cut_short && (number / real - 1.0).abs() < 1e-14)
            }
            _ => false,
        }
    })
}

fn is_array(cell: &str, real: &str) -> bool {
    let cell = cell
        .strip_prefix(['[', '{'])
        .and_then(|rest| rest.strip_suffix([']', '}']))
        .unwrap_or(cell);
    let real = elements(real, ',');
    [',', ';', ' '].into_iter().any(|separator| {
        let cells = elements(cell, separator);
        cells.len() == real.len()
            && cells.iter().zip(&real).all(|(cell, real)| is_value(cell, real))
    })
}

/// Splits at each `separator` that is not inside quotes.
fn elements(list: &str, separator: char) -> Vec<&str> {
    let (mut quote, mut is_escaped) = (None, false);
    let is_boundary = |character: char| {
        match quote {
            _ if is_escaped => is_escaped = false,
            Some(_) if character == '\\' => is_escaped = true,
            Some(open) if character == open => quote = None,
            None if matches!(character, '"' | '\'') => quote = Some(character),
            _ => return quote.is_none() && character == separator,
        }
        false
    };
    list.split(is_boundary).map(str::trim).filter(|element| !element.is_empty()).collect()
}
