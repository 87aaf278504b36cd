//! Undoing what a word processor does to plain text.

/// Replaces curly quotes, no-break spaces and the minus sign with what a keyboard has.
pub fn straighten(text: &str) -> String {
    let mut straight = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '“' | '”' | '„' => straight.push('"'),
            '‘' | '’' => straight.push('\''),
            '\u{a0}' | '\u{202f}' => straight.push(' '),
            '−' => straight.push('-'),
            '\u{200b}' | '\u{feff}' => {}
            other => straight.push(other),
        }
    }
    straight
}

/// Straightens a lab file, and takes out the no-break spaces that French typing puts inside `«»`.
pub(crate) fn straighten_file(text: &str) -> String {
    let padding = lab_text::regex!("(«)[\u{a0}\u{202f}]|[\u{a0}\u{202f}](»)");
    straighten(&padding.replace_all(text, "$1$2"))
}
