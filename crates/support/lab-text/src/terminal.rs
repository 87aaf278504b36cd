/// Spells out each character that a terminal would obey instead of showing, line breaks included.
///
/// ```
/// assert_eq!(lab_text::escape("é\x1b[2J\n\u{202e}"), r"é\u{1b}[2J\n\u{202e}");
/// ```
pub fn escape(text: &str) -> String {
    escape_all_but(&[], text)
}

/// Escapes as [`escape`] does, but keeps line breaks.
///
/// ```
/// assert_eq!(lab_text::escape_lines("a\x07\nb\n"), "a\\u{7}\nb\n");
/// ```
pub fn escape_lines(text: &str) -> String {
    escape_all_but(&['\n'], text)
}

/// Escapes as [`escape`] does, but keeps line breaks and tabs, which a document needs.
///
/// ```
/// assert_eq!(lab_text::escape_page("a\tb\x07\n"), "a\tb\\u{7}\n");
/// ```
pub fn escape_page(text: &str) -> String {
    escape_all_but(&['\n', '\t'], text)
}

/// Spells out each character that a terminal would obey, apart from those that are to be `kept`.
fn escape_all_but(kept: &[char], text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.to_owned();
    }
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders_text = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if (character.is_control() || reorders_text) && !kept.contains(&character) {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}
