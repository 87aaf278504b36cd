//! `String`.

use std::ops::Range;

use java_values::Type::{self, Array, Boolean, Char, Int, List, String as Text};
use java_values::exceptions::{ILLEGAL_ARGUMENT, STRING_INDEX};
use java_values::{Limit, Result, Value};

use crate::characters::{is_space, lower, upper};
use crate::host::Host;
use crate::method::{CONSTRUCTOR, Demand, Method, function, method};
use crate::objects::to_text;
use crate::search::{index_of, last_index_of, replace};
use crate::{format, regex};

/// The work of finding one character in Unicode's tables.
const WORK_TO_LOOK_UP_CASE: usize = 6;

#[rustfmt::skip]
pub(crate) static STRING: &[Method] = &[
    function(CONSTRUCTOR, &[], Text, |_, _| Value::from_text("")),
    function(CONSTRUCTOR, &[Text], Text, |_, x| Value::string(x[0].units()?)),
    function(CONSTRUCTOR, &[Array(&Char)], Text, from_chars),
    function("valueOf", &[Type::Object], Text, |host, x| to_text(host, &x[0])).demanding(Demand::Printable),
    function("valueOf", &[Array(&Char)], Text, from_chars),
    function("format", &[Text, Array(&Type::Object)], Text, format::to_string).variadic().demanding(Demand::Format),
    method("formatted", &[Array(&Type::Object)], Text, format::to_string).variadic().demanding(Demand::Format),
    function("join", &[Text, Array(&Text)], Text, join).variadic(),
    function("join", &[Text, List(&Text)], Text, join),
    method("length", &[], Int, |_, x| Ok(Value::Int(x[0].units()?.len() as i32))).skimming(),
    method("isEmpty", &[], Boolean, |_, x| Ok(Value::Boolean(x[0].units()?.is_empty()))).skimming(),
    method("isBlank", &[], Boolean, |_, x| Ok(Value::Boolean(x[0].whole_characters()?.chars().all(is_space)))),
    method("charAt", &[Int], Char, |_, x| char_at(x[0].units()?, &x[1])).skimming(),
    method("substring", &[Int], Text, |_, x| substring(x[0].units()?, &x[1..])).skimming(),
    method("substring", &[Int, Int], Text, |_, x| substring(x[0].units()?, &x[1..])).skimming(),
    method("equalsIgnoreCase", &[Text], Boolean, equals_ignoring_case),
    method("compareTo", &[Text], Int, |_, x| Ok(compare(x[0].units()?, x[1].units()?))),
    method("compareToIgnoreCase", &[Text], Int, compare_ignoring_case),
    method("startsWith", &[Text], Boolean, |_, x| Ok(Value::Boolean(x[0].units()?.starts_with(x[1].units()?)))),
    method("endsWith", &[Text], Boolean, |_, x| Ok(Value::Boolean(x[0].units()?.ends_with(x[1].units()?)))),
    method("contains", &[Text], Boolean, |host, x| Ok(Value::Boolean(index_of(host, x)?.int()? >= 0))).skimming(),
    method("indexOf", &[Int], Int, index_of).skimming(),
    method("indexOf", &[Text], Int, index_of).skimming(),
    method("indexOf", &[Int, Int], Int, index_of).skimming(),
    method("indexOf", &[Text, Int], Int, index_of).skimming(),
    method("lastIndexOf", &[Int], Int, last_index_of).skimming(),
    method("lastIndexOf", &[Text], Int, last_index_of).skimming(),
    method("lastIndexOf", &[Int, Int], Int, last_index_of).skimming(),
    method("lastIndexOf", &[Text, Int], Int, last_index_of).skimming(),
    method("replace", &[Char, Char], Text, replace).skimming(),
    method("replace", &[Text, Text], Text, replace).skimming(),
    method("toUpperCase", &[], Text, |host, x| change_case(host, &x[0], str::to_uppercase)),
    method("toLowerCase", &[], Text, |host, x| change_case(host, &x[0], str::to_lowercase)),
    method("trim", &[], Text, |_, x| Value::from_text(x[0].whole_characters()?.trim_matches(|c| c <= ' '))),
    method("strip", &[], Text, |_, x| Value::from_text(x[0].whole_characters()?.trim_matches(is_space))),
    method("stripLeading", &[], Text, |_, x| Value::from_text(x[0].whole_characters()?.trim_start_matches(is_space))),
    method("stripTrailing", &[], Text, |_, x| Value::from_text(x[0].whole_characters()?.trim_end_matches(is_space))),
    method("concat", &[Text], Text, |_, x| Value::string([x[0].units()?, x[1].units()?].concat())).skimming(),
    method("repeat", &[Int], Text, repeat).skimming(),
    method("toCharArray", &[], Array(&Char), to_char_array).skimming(),
    method("hashCode", &[], Int, hash_code),
    method("matches", &[Text], Boolean, regex::matches),
    method("split", &[Text], Array(&Text), regex::split),
    method("split", &[Text, Int], Array(&Text), regex::split),
    method("replaceAll", &[Text, Text], Text, |host, x| regex::replace(host, x, usize::MAX)),
    method("replaceFirst", &[Text, Text], Text, |host, x| regex::replace(host, x, 1)),
];

/// The String of the characters in a `char[]`.
pub(crate) fn from_chars(host: &mut dyn Host, x: &[Value]) -> Result<Value> {
    let items = host.world().copy_items(&x[0])?;
    Value::string(items.iter().map(Value::char).collect::<Result<Vec<_>>>()?)
}

/// From `start` up to `end`. Throws unless that is part of a text of this `length`.
pub(crate) fn checked_range(start: i64, end: i64, length: usize) -> Result<Range<usize>> {
    if 0 <= start && start <= end && end <= length as i64 {
        return Ok(start as usize..end as usize);
    }
    Err(STRING_INDEX
        .because(format!("{start} to {end} is out of bounds for length {length}"))
        .into())
}

/// The `index` of a character. Throws unless a text of this `length` has one there.
pub(crate) fn checked_index(index: &Value, length: usize) -> Result<usize> {
    let index = index.int()?;
    let cause =
        || STRING_INDEX.because(format!("index {index} is out of bounds for length {length}"));
    Ok(usize::try_from(index).ok().filter(|&index| index < length).ok_or_else(cause)?)
}

pub(crate) fn char_at(units: &[u16], index: &Value) -> Result<Value> {
    Ok(Value::Char(units[checked_index(index, units.len())?]))
}

/// `bounds` are the start, and perhaps the end.
pub(crate) fn substring(units: &[u16], bounds: &[Value]) -> Result<Value> {
    let end = bounds.get(1).map_or(Ok(units.len() as i64), Value::long)?;
    Value::string(&units[checked_range(bounds[0].long()?, end, units.len())?])
}

/// `convert` of a whole String, at the cost of looking up any characters beyond ASCII.
fn change_case(host: &mut dyn Host, text: &Value, convert: fn(&str) -> String) -> Result<Value> {
    let text = text.whole_characters()?;
    host.world()
        .work
        .spend(WORK_TO_LOOK_UP_CASE * text.matches(|sign: char| !sign.is_ascii()).count())?;
    Value::from_text(&convert(&text))
}

/// As [`compare`], once each character that differs has been made upper case and then lower.
fn compare_ignoring_case(host: &mut dyn Host, x: &[Value]) -> Result<Value> {
    let (ours, theirs, work) = (x[0].units()?, x[1].units()?, &mut host.world().work);
    for (&ours, &theirs) in ours.iter().zip(theirs).filter(|(ours, theirs)| ours != theirs) {
        work.spend(4 * WORK_TO_LOOK_UP_CASE)?;
        let difference = i32::from(lower(upper(ours)?)?) - i32::from(lower(upper(theirs)?)?);
        if difference != 0 {
            return Ok(Value::Int(difference));
        }
    }
    Ok(Value::Int(ours.len() as i32 - theirs.len() as i32))
}

fn equals_ignoring_case(host: &mut dyn Host, x: &[Value]) -> Result<Value> {
    Ok(Value::Boolean(x[1] != Value::Null && compare_ignoring_case(host, x)?.int()? == 0))
}

/// The difference between the first characters that differ, or else between the lengths.
fn compare(ours: &[u16], theirs: &[u16]) -> Value {
    Value::Int(match ours.iter().zip(theirs).find(|(ours, theirs)| ours != theirs) {
        Some((&ours, &theirs)) => i32::from(ours) - i32::from(theirs),
        None => ours.len() as i32 - theirs.len() as i32,
    })
}

fn repeat(_: &mut dyn Host, x: &[Value]) -> Result<Value> {
    let (units, count) = (x[0].units()?, x[1].int()?);
    let count = usize::try_from(count)
        .map_err(|_| ILLEGAL_ARGUMENT.saying(format!("count is negative: {count}")))?;
    Limit::Elements.check(units.len().saturating_mul(count))?;
    Value::string(units.repeat(count))
}

fn to_char_array(host: &mut dyn Host, x: &[Value]) -> Result<Value> {
    host.world().add_array(Char, x[0].units()?.iter().copied().map(Value::Char).collect())
}

fn hash_code(_: &mut dyn Host, x: &[Value]) -> Result<Value> {
    let mut hash: i32 = 0;
    for &unit in x[0].units()? {
        hash = hash.wrapping_mul(31).wrapping_add(unit.into());
    }
    Ok(Value::Int(hash))
}

fn join(host: &mut dyn Host, x: &[Value]) -> Result<Value> {
    let (separator, mut text) = (x[0].units()?, Vec::new());
    for (index, item) in host.world().copy_items(&x[1])?.iter().enumerate() {
        if index > 0 {
            text.extend(separator);
        }
        text.extend(&*item.text()?);
        Limit::Elements.check(text.len())?;
    }
    Value::string(text)
}
