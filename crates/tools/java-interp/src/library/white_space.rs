//! What Java counts as white space, and as the end of a line.

/// What ends a line for a `Scanner` or a regular expression.
pub(crate) const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

/// Whether it is white space to Java: not the no-break spaces, but four old separators.
pub(crate) fn is_space(character: char) -> bool {
    match character {
        '\u{85}' | '\u{a0}' | '\u{2007}' | '\u{202f}' => false,
        '\u{1c}'..='\u{1f}' => true,
        _ => character.is_whitespace(),
    }
}
