//! `Character`.

use super::library::{Method, method};
use super::numbers::to_string;
use java_values::Type::{Boolean, Char, Int, String as Text};
use java_values::Value;
use java_values::{Error, Result};

#[rustfmt::skip]
pub(super) static METHODS: &[Method] = &[
    method("Character.isDigit", &[Int], Boolean, |x| test(x, |c| c.is_ascii_digit())),
    method("Character.isLetter", &[Int], Boolean, |x| test(x, char::is_alphabetic)),
    method("Character.isAlphabetic", &[Int], Boolean, |x| test(x, char::is_alphabetic)),
    method("Character.isLetterOrDigit", &[Int], Boolean, |x| test(x, |c| c.is_alphabetic() || c.is_ascii_digit())),
    method("Character.isUpperCase", &[Int], Boolean, |x| test(x, char::is_uppercase)),
    method("Character.isLowerCase", &[Int], Boolean, |x| test(x, char::is_lowercase)),
    method("Character.isWhitespace", &[Int], Boolean, |x| test(x, is_space)),
    method("Character.toUpperCase", &[Char], Char, |x| upper(x[0].char()?).map(Value::Char)),
    method("Character.toLowerCase", &[Char], Char, |x| lower(x[0].char()?).map(Value::Char)),
    method("Character.getNumericValue", &[Int], Int, numeric_value),
    method("Character.toString", &[Char], Text, to_string),
];

/// Java's white space: not the no-break spaces, but four old separators.
pub(super) fn is_space(character: char) -> bool {
    match character {
        '\u{85}' | '\u{a0}' | '\u{2007}' | '\u{202f}' => false,
        '\u{1c}'..='\u{1f}' => true,
        _ => character.is_whitespace(),
    }
}

pub(super) fn code_point(code: i32) -> Option<Vec<u16>> {
    match u16::try_from(code) {
        Ok(unit) => Some(vec![unit]),
        Err(_) => Some(char::from_u32(code.try_into().ok()?)?.encode_utf16(&mut [0; 2]).to_vec()),
    }
}

pub(super) fn upper(unit: u16) -> Result<u16> {
    let mut upper = familiar(unit.into())?.to_uppercase();
    // `ß` would become two characters, so it stays.
    Ok(upper.next().filter(|_| upper.len() == 0).map_or(unit, |upper| upper as u16))
}

pub(super) fn lower(unit: u16) -> Result<u16> {
    Ok(familiar(unit.into())?.to_lowercase().next().map_or(unit, |lower| lower as u16))
}

fn test(x: &[Value], test: fn(char) -> bool) -> Result<Value> {
    Ok(Value::Boolean(test(familiar(x[0].int()?)?)))
}

fn numeric_value(x: &[Value]) -> Result<Value> {
    match familiar(x[0].int()?)? {
        character if character.is_ascii() => {
            Ok(Value::Int(character.to_digit(36).map_or(-1, |digit| digit as i32)))
        }
        _ => Err(Error::unsupported("`Character.getNumericValue` beyond ASCII")),
    }
}

/// Latin, Greek, Cyrillic, punctuation and Chinese characters, on which Rust and Java agree.
fn familiar(code: i32) -> Result<char> {
    let is_familiar = matches!(code, 0..0x2b0 | 0x386..0x3cf | 0x400..0x482 | 0x1e9e | 0x2000..0x2065 | 0x4e00..0x9fa6);
    let character = char::from_u32(code as u32).filter(|_| is_familiar);
    character.ok_or_else(|| {
        Error::unsupported(format!("the kind or case of the character U+{code:04X}"))
    })
}
