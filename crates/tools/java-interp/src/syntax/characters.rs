//! Mends or reports the characters that a word processor leaves in source, such as curly quotes.

use crate::syntax::node::span_at;
use crate::values::{Error, Limit, Result};

/// Makes every strange space in the code a plain one, keeping all byte offsets as they were.
pub(crate) fn tidy(source: &str) -> Result<String> {
    let source = &source.replace("\r\n", " \n").replace('\r', "\n");
    check_unicode_escapes(source)?;
    let mut tidy = String::with_capacity(source.len());
    let mut depth: usize = 0;
    let mut operators = 0;
    while let Some(character) = source[tidy.len()..].chars().next() {
        let start = tidy.len();
        let rest = &source[start..];
        let length = match character {
            '/' if rest.starts_with("//") => rest.find('\n').unwrap_or(rest.len()),
            '/' if rest.starts_with("/*") => match rest[2..].find("*/") {
                Some(end) => end + 4,
                None => {
                    return span_at(source, start, start + 2)
                        .error("this comment is never closed with `*/`");
                }
            },
            '"' if rest.starts_with("\"\"\"") => {
                return span_at(source, start, start + 3).unsupported("text blocks");
            }
            '"' | '\'' => match quoted_length(rest, character) {
                Some(length) => length,
                None => return unclosed(source, start),
            },
            _ if character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}') => {
                let plain = if character == '\n' { "\n" } else { " " };
                tidy += &plain.repeat(character.len_utf8());
                continue;
            }
            _ if character.is_ascii_graphic() || character.is_alphabetic() => character.len_utf8(),
            _ => return stray(source, start, character),
        };
        match character {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            ';' | ',' => operators = 0,
            '+' | '-' | '*' | '!' | '~' | '=' | '&' | '|' | '?' | '.' => operators += 1,
            _ => {}
        }
        // Statements and expressions are each held to the limit later. This spares the parser.
        if depth > 2 * Limit::Nesting.most() + 2 || operators > Limit::Nesting.most().pow(2) {
            return Err(Error::from(Limit::Nesting).at(span_at(source, start, start + 1)));
        }
        tidy += &rest[..length];
    }
    Ok(tidy)
}

/// The length of the literal that `text` starts with, if its `quote` is closed on the same line.
fn quoted_length(text: &str, quote: char) -> Option<usize> {
    let mut characters =
        text.char_indices().skip(1).take_while(|&(_, character)| character != '\n');
    while let Some((index, character)) = characters.next() {
        if character == quote {
            return Some(index + 1);
        } else if character == '\\' {
            characters.next();
        }
    }
    None
}

fn unclosed<T>(source: &str, start: usize) -> Result<T> {
    let line = source[start..].lines().next().unwrap_or_default();
    match line.char_indices().find(|(_, character)| "“”‘’".contains(*character)) {
        Some((offset, curly)) => stray(source, start + offset, curly),
        None => span_at(source, start, start + 1).error("this quote is not closed on its line"),
    }
}

fn stray<T>(source: &str, start: usize, character: char) -> Result<T> {
    let (name, plain) = match character {
        '“' | '”' | '„' => ("a curly quote", "`\"`"),
        '‘' | '’' => ("a curly quote", "`'`"),
        '–' => ("an en dash", "`-` (or `=` or `--`, if that was meant)"),
        '—' => ("an em dash", "`-` or `--`"),
        '−' | '‐' | '‑' => ("a typeset minus or hyphen", "`-`"),
        '×' | '∗' => ("a multiplication sign", "`*`"),
        '÷' => ("a division sign", "`/`"),
        '≤' => ("a less-or-equal sign", "`<=`"),
        '≥' => ("a greater-or-equal sign", "`>=`"),
        '≠' => ("a not-equal sign", "`!=`"),
        _ => ("not a character of Java code", "plain text"),
    };
    let code = u32::from(character);
    span_at(source, start, start + character.len_utf8())
        .error(format!("`{character}` (U+{code:04X}) is {name}; retype it as {plain}"))
}

/// Refuses a `\u` that is malformed, or that could end a comment or a string. Java decodes these first.
fn check_unicode_escapes(source: &str) -> Result<()> {
    let mut backslashes = source.match_indices('\\').map(|(index, _)| index);
    while let Some(start) = backslashes.next() {
        let rest = &source[start + 1..];
        if rest.starts_with('\\') {
            backslashes.next();
        } else if rest.starts_with('u') {
            let digits = rest.get(1..5).unwrap_or_default();
            if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_hexdigit()) {
                let span = span_at(source, start, start + 2);
                return span.error("`\\u` needs four hex digits, even in a comment");
            }
            if let Ok(b'\n' | b'\r' | b'"' | b'\'' | b'*' | b'/' | b'\\') =
                u8::from_str_radix(digits, 16)
            {
                let span = span_at(source, start, start + 6);
                return span.unsupported("a `\\u` escape for one of Java's own signs");
            }
        }
    }
    Ok(())
}
