//! `Character`.

use crate::library::method::{LibraryMethod, function, method};
use crate::library::numbers::{compare, same, to_string};
use crate::library::white_space::is_space;
use crate::values::Type::{Boolean, Boxed, Char, Int, String as Text};
use crate::values::{Error, Result, Value};

#[rustfmt::skip]
pub(crate) static CHARACTER: &[LibraryMethod] = &[
    function("isDigit", &[Int], Boolean, |_, args| test(args, |c| c.is_ascii_digit())),
    function("isLetter", &[Int], Boolean, |_, args| test(args, char::is_alphabetic)),
    function("isAlphabetic", &[Int], Boolean, |_, args| test(args, char::is_alphabetic)),
    function("isLetterOrDigit", &[Int], Boolean, |_, args| test(args, |c| c.is_alphabetic() || c.is_ascii_digit())),
    function("isUpperCase", &[Int], Boolean, |_, args| test(args, char::is_uppercase)),
    function("isLowerCase", &[Int], Boolean, |_, args| test(args, char::is_lowercase)),
    function("isWhitespace", &[Int], Boolean, |_, args| test(args, is_space)),
    function("toUpperCase", &[Char], Char, |_, args| upper(args[0].char()?).map(Value::Char)),
    function("toLowerCase", &[Char], Char, |_, args| lower(args[0].char()?).map(Value::Char)),
    function("getNumericValue", &[Int], Int, |_, args| digit(args[0].int()?, 36)),
    function("digit", &[Int, Int], Int, |_, args| digit(args[0].int()?, args[1].int()?)),
    function("forDigit", &[Int, Int], Char, |_, args| Ok(Value::Char(for_digit(args[0].int()?, args[1].int()?)))),
    function("toString", &[Char], Text, to_string),
    function("valueOf", &[Char], Boxed(&Char), same),
    function("compare", &[Char, Char], Int, compare),
    method("charValue", &[], Char, same),
];

/// The one or two units of the character with this code, if there is one.
pub(crate) fn code_point(code: i32) -> Option<Vec<u16>> {
    match u16::try_from(code) {
        Ok(unit) => Some(vec![unit]),
        Err(_) => Some(char::from_u32(code.try_into().ok()?)?.encode_utf16(&mut [0; 2]).to_vec()),
    }
}

pub(crate) fn upper(unit: u16) -> Result<u16> {
    let mut upper = familiar(unit.into())?.to_uppercase();
    match (upper.next(), upper.next()) {
        (Some(only), None) => Ok(only as u16),
        // `ß` would become two characters, so it stays.
        _ => Ok(unit),
    }
}

pub(crate) fn lower(unit: u16) -> Result<u16> {
    Ok(familiar(unit.into())?.to_lowercase().next().map_or(unit, |lower| lower as u16))
}

fn test(args: &[Value], test: fn(char) -> bool) -> Result<Value> {
    Ok(Value::Boolean(test(familiar(args[0].int()?)?)))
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

/// The character with this `code`, unless it is of a rarer script than these:
/// Latin, Greek, Cyrillic, punctuation and Chinese characters, on which Rust and Java agree.
fn familiar(code: i32) -> Result<char> {
    let is_familiar = matches!(code, 0..0x2b0 | 0x386..0x3cf | 0x400..0x482 | 0x1e9e | 0x2000..0x2065 | 0x4e00..0x9fa6);
    match char::from_u32(code as u32) {
        Some(character) if is_familiar => Ok(character),
        _ => Err(Error::unsupported(format!("the kind or case of the character U+{code:04X}"))),
    }
}
