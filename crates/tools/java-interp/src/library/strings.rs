//! `String`.

use crate::library::characters::{lower, upper};
use crate::library::host::Host;
use crate::library::method::{CONSTRUCTOR, LibraryMethod, Requirement, function, method};
use crate::library::objects::to_text;
use crate::library::search::{index_of, last_index_of, replace};
use crate::library::white_space::is_space;
use crate::library::{format, regex};
use crate::values::Type::{self, Array, Boolean, Char, Int, List, String as Text};
use crate::values::exceptions::{ILLEGAL_ARGUMENT, STRING_INDEX};
use crate::values::{Limit, Result, Value};

/// The work of finding one character in Unicode's tables.
const WORK_TO_LOOK_UP_CASE: usize = 6;

#[rustfmt::skip]
pub(crate) static STRING: &[LibraryMethod] = &[
    function(CONSTRUCTOR, &[], Text, |_, _| Value::from_text("")),
    function(CONSTRUCTOR, &[Text], Text, |_, args| Value::string(args[0].units()?)),
    function(CONSTRUCTOR, &[Array(&Char)], Text, from_chars),
    function("valueOf", &[Type::Object], Text, |host, args| to_text(host, &args[0])).requiring(Requirement::Printable),
    function("valueOf", &[Array(&Char)], Text, from_chars),
    function("format", &[Text, Array(&Type::Object)], Text, format::to_string).variadic().requiring(Requirement::Format),
    method("formatted", &[Array(&Type::Object)], Text, format::to_string).variadic().requiring(Requirement::Format),
    function("join", &[Text, Array(&Text)], Text, join).variadic(),
    function("join", &[Text, List(&Text)], Text, join),
    method("length", &[], Int, |_, args| Ok(Value::Int(args[0].units()?.len() as i32))).charging_own_work(),
    method("isEmpty", &[], Boolean, |_, args| Ok(Value::Boolean(args[0].units()?.is_empty()))).charging_own_work(),
    method("isBlank", &[], Boolean, |_, args| Ok(Value::Boolean(args[0].whole_characters()?.chars().all(is_space)))),
    method("charAt", &[Int], Char, |_, args| char_at(args[0].units()?, &args[1])).charging_own_work(),
    method("substring", &[Int], Text, |_, args| substring(args[0].units()?, &args[1..])).charging_own_work(),
    method("substring", &[Int, Int], Text, |_, args| substring(args[0].units()?, &args[1..])).charging_own_work(),
    method("equalsIgnoreCase", &[Text], Boolean, equals_ignoring_case),
    method("compareTo", &[Text], Int, |_, args| Ok(compare(args[0].units()?, args[1].units()?))),
    method("compareToIgnoreCase", &[Text], Int, compare_ignoring_case),
    method("startsWith", &[Text], Boolean, |_, args| Ok(Value::Boolean(args[0].units()?.starts_with(args[1].units()?)))),
    method("endsWith", &[Text], Boolean, |_, args| Ok(Value::Boolean(args[0].units()?.ends_with(args[1].units()?)))),
    method("contains", &[Text], Boolean, |host, args| Ok(Value::Boolean(index_of(host, args)?.int()? >= 0))).charging_own_work(),
    method("indexOf", &[Int], Int, index_of).charging_own_work(),
    method("indexOf", &[Text], Int, index_of).charging_own_work(),
    method("indexOf", &[Int, Int], Int, index_of).charging_own_work(),
    method("indexOf", &[Text, Int], Int, index_of).charging_own_work(),
    method("lastIndexOf", &[Int], Int, last_index_of).charging_own_work(),
    method("lastIndexOf", &[Text], Int, last_index_of).charging_own_work(),
    method("lastIndexOf", &[Int, Int], Int, last_index_of).charging_own_work(),
    method("lastIndexOf", &[Text, Int], Int, last_index_of).charging_own_work(),
    method("replace", &[Char, Char], Text, replace).charging_own_work(),
    method("replace", &[Text, Text], Text, replace).charging_own_work(),
    method("toUpperCase", &[], Text, |host, args| change_case(host, &args[0], str::to_uppercase)),
    method("toLowerCase", &[], Text, |host, args| change_case(host, &args[0], str::to_lowercase)),
    method("trim", &[], Text, |_, args| Value::from_text(args[0].whole_characters()?.trim_matches(|c| c <= ' '))),
    method("strip", &[], Text, |_, args| Value::from_text(args[0].whole_characters()?.trim_matches(is_space))),
    method("stripLeading", &[], Text, |_, args| Value::from_text(args[0].whole_characters()?.trim_start_matches(is_space))),
    method("stripTrailing", &[], Text, |_, args| Value::from_text(args[0].whole_characters()?.trim_end_matches(is_space))),
    method("concat", &[Text], Text, |_, args| Value::string([args[0].units()?, args[1].units()?].concat())).charging_own_work(),
    method("repeat", &[Int], Text, repeat).charging_own_work(),
    method("toCharArray", &[], Array(&Char), to_char_array).charging_own_work(),
    method("hashCode", &[], Int, hash_code),
    method("matches", &[Text], Boolean, regex::matches),
    method("split", &[Text], Array(&Text), regex::split),
    method("split", &[Text, Int], Array(&Text), regex::split),
    method("replaceAll", &[Text, Text], Text, |host, args| regex::replace(host, args, usize::MAX)),
    method("replaceFirst", &[Text, Text], Text, |host, args| regex::replace(host, args, 1)),
];

/// The String of the characters in a `char[]`.
pub(crate) fn from_chars(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let items = host.world().copy_items(&args[0])?;
    Value::string(items.iter().map(Value::char).collect::<Result<Vec<_>>>()?)
}

/// The `index` of a character. Throws unless a text of this `length` has one there.
pub(crate) fn checked_index(index: &Value, length: usize) -> Result<usize> {
    let index = index.int()?;
    let found = usize::try_from(index).ok().filter(|&index| index < length);
    found.ok_or_else(|| STRING_INDEX.bad_index(index, length).into())
}

pub(crate) fn char_at(units: &[u16], index: &Value) -> Result<Value> {
    Ok(Value::Char(units[checked_index(index, units.len())?]))
}

/// The part of `units` between the `bounds`, which are the start and perhaps the end.
pub(crate) fn substring(units: &[u16], bounds: &[Value]) -> Result<Value> {
    let end = bounds.get(1).map_or(Ok(units.len() as i64), Value::long)?;
    Value::string(&units[STRING_INDEX.check_range(bounds[0].long()?, end, units.len())?])
}

/// Applies `convert` to a whole String, at the cost of looking up any characters beyond ASCII.
fn change_case(host: &mut dyn Host, text: &Value, convert: fn(&str) -> String) -> Result<Value> {
    let text = text.whole_characters()?;
    let looked_up = text.matches(|sign: char| !sign.is_ascii()).count();
    host.world().work.spend(WORK_TO_LOOK_UP_CASE * looked_up)?;
    Value::from_text(&convert(&text))
}

/// As [`compare`], once each character that differs has been made upper case and then lower.
fn compare_ignoring_case(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let ours = args[0].units()?;
    let theirs = args[1].units()?;
    let work = &mut host.world().work;
    for (&ours, &theirs) in ours.iter().zip(theirs).filter(|(ours, theirs)| ours != theirs) {
        work.spend(4 * WORK_TO_LOOK_UP_CASE)?;
        let difference = i32::from(lower(upper(ours)?)?) - i32::from(lower(upper(theirs)?)?);
        if difference != 0 {
            return Ok(Value::Int(difference));
        }
    }
    Ok(Value::Int(ours.len() as i32 - theirs.len() as i32))
}

fn equals_ignoring_case(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    Ok(Value::Boolean(args[1] != Value::Null && compare_ignoring_case(host, args)?.int()? == 0))
}

/// The difference between the first characters that differ, or else between the lengths.
fn compare(ours: &[u16], theirs: &[u16]) -> Value {
    Value::Int(match ours.iter().zip(theirs).find(|(ours, theirs)| ours != theirs) {
        Some((&ours, &theirs)) => i32::from(ours) - i32::from(theirs),
        None => ours.len() as i32 - theirs.len() as i32,
    })
}

fn repeat(_: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let units = args[0].units()?;
    let count = args[1].int()?;
    let count = usize::try_from(count)
        .map_err(|_| ILLEGAL_ARGUMENT.saying(format!("count is negative: {count}")))?;
    Limit::Elements.check(units.len().saturating_mul(count))?;
    Value::string(units.repeat(count))
}

fn to_char_array(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    host.world().add_array(Char, args[0].units()?.iter().copied().map(Value::Char).collect())
}

fn hash_code(_: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let mut hash: i32 = 0;
    for &unit in args[0].units()? {
        hash = hash.wrapping_mul(31).wrapping_add(unit.into());
    }
    Ok(Value::Int(hash))
}

fn join(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let separator = args[0].units()?;
    let mut text = Vec::new();
    for (index, item) in host.world().copy_items(&args[1])?.iter().enumerate() {
        if index > 0 {
            text.extend(separator);
        }
        text.extend(&*item.text()?);
        Limit::Elements.check(text.len())?;
    }
    Value::string(text)
}
