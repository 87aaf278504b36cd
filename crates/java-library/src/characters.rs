//! `Character`.

use java_values::Type::{Boolean, Boxed, Char, Int, String as Text};
use java_values::{Error, Result, Value};

use crate::method::{Method, function, method};
use crate::numbers::{compare, same, to_string};

#[rustfmt::skip]
pub(crate) static CHARACTER: &[Method] = &[
    function("isDigit", &[Int], Boolean, |_, x| test(x, |c| c.is_ascii_digit())),
    function("isLetter", &[Int], Boolean, |_, x| test(x, char::is_alphabetic)),
    function("isAlphabetic", &[Int], Boolean, |_, x| test(x, char::is_alphabetic)),
    function("isLetterOrDigit", &[Int], Boolean, |_, x| test(x, |c| c.is_alphabetic() || c.is_ascii_digit())),
    function("isUpperCase", &[Int], Boolean, |_, x| test(x, char::is_uppercase)),
    function("isLowerCase", &[Int], Boolean, |_, x| test(x, char::is_lowercase)),
    function("isWhitespace", &[Int], Boolean, |_, x| test(x, is_space)),
    function("toUpperCase", &[Char], Char, |_, x| upper(x[0].char()?).map(Value::Char)),
    function("toLowerCase", &[Char], Char, |_, x| lower(x[0].char()?).map(Value::Char)),
    function("getNumericValue", &[Int], Int, |_, x| digit(x[0].int()?, 36)),
    function("digit", &[Int, Int], Int, |_, x| digit(x[0].int()?, x[1].int()?)),
    function("forDigit", &[Int, Int], Char, |_, x| Ok(Value::Char(for_digit(x[0].int()?, x[1].int()?)))),
    function("toString", &[Char], Text, to_string),
    function("valueOf", &[Char], Boxed(&Char), same),
    function("compare", &[Char, Char], Int, compare),
    method("charValue", &[], Char, same),
];

/// Java's white space: not the no-break spaces, but four old separators.
pub(crate) fn is_space(character: char) -> bool {
    match character {
        '\u{85}' | '\u{a0}' | '\u{2007}' | '\u{202f}' => false,
        '\u{1c}'..='\u{1f}' => true,
        _ => character.is_whitespace(),
    }
}

/// The one or two units of the character with this code, if there is one.
pub(crate) fn code_point(code: i32) -> Option<Vec<u16>> {
    match u16::try_from(code) {
        Ok(unit) => Some(vec![unit]),
        Err(_) => Some(char::from_u32(code.try_into().ok()?)?.encode_utf16(&mut [0; 2]).to_vec()),
    }
}

pub(crate) fn upper(unit: u16) -> Result<u16> {
    let mut upper = familiar(unit.into())?.to_uppercase();
    // `ß` would become two characters, so it stays.
    Ok(upper.next().filter(|_| upper.len() == 0).map_or(unit, |upper| upper as u16))
}

pub(crate) fn lower(unit: u16) -> Result<u16> {
    Ok(familiar(unit.into())?.to_lowercase().next().map_or(unit, |lower| lower as u16))
}

fn test(x: &[Value], test: fn(char) -> bool) -> Result<Value> {
    Ok(Value::Boolean(test(familiar(x[0].int()?)?)))
}

/// The value of a digit in `radix`, or -1.
fn digit(code: i32, radix: i32) -> Result<Value> {
    let character = familiar(code)?;
    if !character.is_ascii() {
        return Err(Error::unsupported("the value of a digit beyond ASCII"));
    }
    let value = if (2..=36).contains(&radix) { character.to_digit(radix as u32) } else { None };
    Ok(Value::Int(value.map_or(-1, |value| value as i32)))
}

/// The digit for `value` in `radix`, or the character 0.
fn for_digit(value: i32, radix: i32) -> u16 {
    let digit =
        if (2..=36).contains(&radix) { char::from_digit(value as u32, radix as u32) } else { None };
    digit.map_or(0, |digit| digit as u16)
}

/// Latin, Greek, Cyrillic, punctuation and Chinese characters, on which Rust and Java agree.
fn familiar(code: i32) -> Result<char> {
    let is_familiar = matches!(code, 0..0x2b0 | 0x386..0x3cf | 0x400..0x482 | 0x1e9e | 0x2000..0x2065 | 0x4e00..0x9fa6);
    let character = char::from_u32(code as u32).filter(|_| is_familiar);
    character.ok_or_else(|| {
        Error::unsupported(format!("the kind or case of the character U+{code:04X}"))
    })
}
