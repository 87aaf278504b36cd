//! Whether a cell says the same as the real one, however it is spelt.

/// `real` is a value as Java would write it.
pub(super) fn is_value(cell: &str, real: &str) -> bool {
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
            is_bare || unquoted(cell).is_some_and(|inner| inner == written || inner == text)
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

/// With and without the `'` that keeps a spreadsheet from running it as a formula.
fn spellings(cell: &str) -> impl Iterator<Item = &str> {
    std::iter::once(cell).chain(cell.strip_prefix('\'').map(str::trim))
}

/// A spreadsheet writes `true` as `TRUE`.
fn is_retyped(cell: &str, real: &str) -> bool {
    ["true", "false"].contains(&real) && cell.eq_ignore_ascii_case(real)
}

fn unquoted(cell: &str) -> Option<&str> {
    const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
    cell.strip_prefix(QUOTES)?.strip_suffix(QUOTES)
}

fn unescape(written: &str) -> String {
    let parts = written.split("\\\\").map(|part| {
        part.replace("\\n", "\n").replace("\\t", "\t").replace("\\\"", "\"").replace("\\'", "'")
    });
    parts.collect::<Vec<_>>().join("\\")
}

fn is_same_number(cell: &str, real: &str) -> bool {
    let cell = cell.replace('−', "-");
    let is_grouped = cell
        .split([',', '\u{a0}', '\u{202f}'])
        .skip(1)
        .all(|group| group.split('.').next().is_some_and(|digits| digits.len() == 3));
    let readings = [
        Some(cell.replace(',', ".")),
        is_grouped.then(|| cell.replace([',', '\u{a0}', '\u{202f}'], "")),
    ];
    readings.iter().flatten().any(|reading| match real.parse::<i64>() {
        // Not through a double, in which neighbouring longs are equal.
        Ok(real) => {
            let (whole, fraction) = reading.split_once('.').unwrap_or((reading, ""));
            whole.parse() == Ok(real) && fraction.bytes().all(|digit| digit == b'0')
        }
        Err(_) => {
            real.parse::<f64>().is_ok_and(|real| real.is_finite() && reading.parse() == Ok(real))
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
