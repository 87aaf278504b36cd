//! `String`.

use super::characters;
use super::library::{Method, method};
use super::numbers::{text, to_string};
use java_values::Limit;
use java_values::Type::{Boolean, Char, Double, Int, Long, String as Text};
use java_values::Value;
use java_values::{Error, Result};

#[rustfmt::skip]
pub(super) static METHODS: &[Method] = &[
    method(".length", &[Text], Int, |x| Ok(Value::Int(x[0].units()?.len() as i32))),
    method(".isEmpty", &[Text], Boolean, |x| Ok(Value::Boolean(x[0].units()?.is_empty()))),
    method(".charAt", &[Text, Int], Char, char_at),
    method(".substring", &[Text, Int], Text, substring),
    method(".substring", &[Text, Int, Int], Text, substring),
    method(".equals", &[Text, Text], Boolean, |x| x[0].units().map(|_| Value::Boolean(x[0] == x[1]))),
    method(".equalsIgnoreCase", &[Text, Text], Boolean, equals_ignoring_case),
    method(".compareTo", &[Text, Text], Int, |x| Ok(Value::Int(compare(x[0].units()?, x[1].units()?)))),
    method(".contains", &[Text, Text], Boolean, |x| Ok(Value::Boolean(places(x)?.next().is_some()))),
    method(".startsWith", &[Text, Text], Boolean, |x| Ok(Value::Boolean(x[0].units()?.starts_with(x[1].units()?)))),
    method(".endsWith", &[Text, Text], Boolean, |x| Ok(Value::Boolean(x[0].units()?.ends_with(x[1].units()?)))),
    method(".indexOf", &[Text, Int], Int, index_of),
    method(".indexOf", &[Text, Text], Int, index_of),
    method(".indexOf", &[Text, Int, Int], Int, index_of),
    method(".indexOf", &[Text, Text, Int], Int, index_of),
    method(".lastIndexOf", &[Text, Int], Int, |x| Ok(index(places(x)?.next_back()))),
    method(".lastIndexOf", &[Text, Text], Int, |x| Ok(index(places(x)?.next_back()))),
    method(".toUpperCase", &[Text], Text, |x| text(&whole_characters(&x[0])?.to_uppercase())),
    method(".toLowerCase", &[Text], Text, |x| text(&whole_characters(&x[0])?.to_lowercase())),
    method(".trim", &[Text], Text, |x| text(whole_characters(&x[0])?.trim_matches(|c| c <= ' '))),
    method(".strip", &[Text], Text, |x| text(whole_characters(&x[0])?.trim_matches(characters::is_space))),
    method(".isBlank", &[Text], Boolean, |x| Ok(Value::Boolean(whole_characters(&x[0])?.chars().all(characters::is_space)))),
    method(".concat", &[Text, Text], Text, |x| Value::string([x[0].units()?, x[1].units()?].concat())),
    method(".repeat", &[Text, Int], Text, repeat),
    method(".replace", &[Text, Char, Char], Text, replace),
    method(".replace", &[Text, Text, Text], Text, replace),
    method("String.valueOf", &[Boolean], Text, to_string),
    method("String.valueOf", &[Char], Text, to_string),
    method("String.valueOf", &[Long], Text, to_string),
    method("String.valueOf", &[Double], Text, to_string),
    method("String.valueOf", &[Text], Text, to_string),
];

fn whole_characters(value: &Value) -> Result<String> {
    String::from_utf16(value.units()?)
        .or(Err(Error::unsupported("text that holds half of a surrogate pair")))
}

fn slice(units: &[u16], start: i64, end: i64) -> Option<&[u16]> {
    units.get(usize::try_from(start).ok()?..usize::try_from(end).ok()?)
}

fn out_of_bounds(what: &str, length: usize) -> Error {
    crate::thrown(
        java_values::exceptions::STRING_INDEX,
        format!("{what} is out of bounds for length {length}"),
    )
}

fn char_at(x: &[Value]) -> Result<Value> {
    let (units, index) = (x[0].units()?, x[1].long()?);
    let found = slice(units, index, index + 1).map(|unit| Value::Char(unit[0]));
    found.ok_or_else(|| out_of_bounds(&format!("index {index}"), units.len()))
}

fn substring(x: &[Value]) -> Result<Value> {
    let (units, start) = (x[0].units()?, x[1].long()?);
    let end = x.get(2).map_or(Ok(units.len() as i64), Value::long)?;
    Value::string(
        slice(units, start, end)
            .ok_or_else(|| out_of_bounds(&format!("{start} to {end}"), units.len()))?,
    )
}

fn equals_ignoring_case(x: &[Value]) -> Result<Value> {
    let fold = |units: &[u16]| -> Result<Vec<u16>> {
        units.iter().map(|&unit| characters::lower(characters::upper(unit)?)).collect()
    };
    let this = x[0].units()?;
    Ok(Value::Boolean(x[1] != Value::Null && fold(this)? == fold(x[1].units()?)?))
}

fn compare(a: &[u16], b: &[u16]) -> i32 {
    let difference =
        a.iter().zip(b).find(|(a, b)| a != b).map(|(&a, &b)| i32::from(a) - i32::from(b));
    difference.unwrap_or(a.len() as i32 - b.len() as i32)
}

/// A String, or a character given as a `char` or an `int`. `None` if there is no such character.
fn sought(value: &Value) -> Result<Option<Vec<u16>>> {
    Ok(match value {
        Value::Char(_) | Value::Int(_) => characters::code_point(value.long()? as i32),
        _ => Some(value.units()?.to_vec()),
    })
}

/// Every place in the first argument where the second stands.
fn places(x: &[Value]) -> Result<impl DoubleEndedIterator<Item = usize>> {
    let (units, sought) = (x[0].units()?, sought(&x[1])?);
    Ok((0..=units.len()).filter(move |&start| {
        sought.as_ref().is_some_and(|sought| units[start..].starts_with(sought))
    }))
}

fn index_of(x: &[Value]) -> Result<Value> {
    let from = x.get(2).map_or(Ok(0), Value::int)?.clamp(0, x[0].units()?.len() as i32);
    Ok(index(places(x)?.find(|&place| place >= from as usize)))
}

fn index(place: Option<usize>) -> Value {
    Value::Int(place.map_or(-1, |place| place as i32))
}

fn repeat(x: &[Value]) -> Result<Value> {
    let (units, count) = (x[0].units()?, x[1].int()?);
    let negative = |_| {
        crate::thrown(
            java_values::exceptions::ILLEGAL_ARGUMENT,
            format!("count is negative: {count}"),
        )
    };
    let count = usize::try_from(count).map_err(negative)?;
    Limit::Elements.check(units.len().saturating_mul(count))?;
    Value::string(units.repeat(count))
}

fn replace(x: &[Value]) -> Result<Value> {
    let units = x[0].units()?;
    let (old, new) = (sought(&x[1])?.unwrap_or_default(), sought(&x[2])?.unwrap_or_default());
    let (mut result, mut done) = (Vec::new(), 0);
    for place in places(x)? {
        if place >= done {
            result.extend(units[done..place].iter().chain(&new));
            done = place + old.len();
            Limit::Elements.check(result.len())?;
        }
    }
    result.extend(&units[done..]);
    Value::string(result)
}
