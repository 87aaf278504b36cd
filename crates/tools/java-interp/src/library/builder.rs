//! `StringBuilder`.

use std::ops::Range;

use crate::library::host::Host;
use crate::library::method::Requirement::Printable;
use crate::library::method::{CONSTRUCTOR, LibraryMethod, function, method};
use crate::library::objects::to_text;
use crate::library::search;
use crate::library::strings::{char_at, checked_index, from_chars, substring};
use crate::values::Type::{self, Array, Boolean, Char, Int, String as Text, StringBuilder, Void};
use crate::values::exceptions::{NEGATIVE_SIZE, STRING_INDEX};
use crate::values::{Limit, Object, Result, Value};

/// The overloads for a String are listed so that `null` is ambiguous, as it is in Java.
#[rustfmt::skip]
pub(crate) static STRING_BUILDER: &[LibraryMethod] = &[
    function(CONSTRUCTOR, &[], StringBuilder, |host, _| new(host, &[])),
    function(CONSTRUCTOR, &[Int], StringBuilder, with_capacity),
    function(CONSTRUCTOR, &[Text], StringBuilder, |host, args| new(host, args[0].units()?)),
    function(CONSTRUCTOR, &[StringBuilder], StringBuilder, |host, args| units(host, &args[0]).map(<[u16]>::to_vec).and_then(|units| new(host, &units))),
    method("append", &[Type::Object], StringBuilder, |host, args| to_text(host, &args[1]).and_then(|text| append(host, &args[0], &text))).requiring(Printable),
    method("append", &[Text], StringBuilder, |host, args| append(host, &args[0], &args[1])),
    method("append", &[Array(&Char)], StringBuilder, |host, args| from_chars(host, &args[1..]).and_then(|text| append(host, &args[0], &text))),
    method("insert", &[Int, Type::Object], StringBuilder, |host, args| to_text(host, &args[2]).and_then(|text| insert(host, args, &text))).requiring(Printable),
    method("insert", &[Int, Text], StringBuilder, |host, args| insert(host, args, &args[2])),
    method("insert", &[Int, Array(&Char)], StringBuilder, |host, args| from_chars(host, &args[2..]).and_then(|text| insert(host, args, &text))),
    method("delete", &[Int, Int], StringBuilder, |host, args| replace(host, args, Some(&[]))),
    method("replace", &[Int, Int, Text], StringBuilder, |host, args| replace(host, args, None)),
    method("deleteCharAt", &[Int], StringBuilder, |host, args| replace_one(host, args, &[])),
    method("setCharAt", &[Int, Char], Void, |host, args| replace_one(host, args, &[args[2].char()?]).map(|_| Value::Void)),
    method("setLength", &[Int], Void, set_length),
    method("reverse", &[], StringBuilder, reverse),
    method("length", &[], Int, |host, args| Ok(Value::Int(units(host, &args[0])?.len() as i32))),
    method("isEmpty", &[], Boolean, |host, args| Ok(Value::Boolean(units(host, &args[0])?.is_empty()))),
    method("charAt", &[Int], Char, |host, args| char_at(units(host, &args[0])?, &args[1])),
    method("substring", &[Int], Text, |host, args| substring(units(host, &args[0])?, &args[1..])),
    method("substring", &[Int, Int], Text, |host, args| substring(units(host, &args[0])?, &args[1..])),
    method("indexOf", &[Text], Int, |host, args| as_string(host, &args[0]).and_then(|text| search::index_of(host, &[text, args[1].clone()]))),
];

fn new(host: &mut dyn Host, units: &[u16]) -> Result<Value> {
    host.world().add(Object::Builder(units.to_vec()))
}

fn with_capacity(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    match args[0].int()? {
        negative @ ..0 => Err(NEGATIVE_SIZE.saying(negative).into()),
        _ => new(host, &[]),
    }
}

fn units<'a>(host: &'a mut dyn Host, builder: &Value) -> Result<&'a [u16]> {
    match host.world().heap.get(builder)? {
        Object::Builder(units) => Ok(units),
        _ => Err(builder.type_mismatch("StringBuilder")),
    }
}

/// A copy of what `builder` holds, at the cost of its size.
fn as_string(host: &mut dyn Host, builder: &Value) -> Result<Value> {
    let text = Value::string(units(host, builder)?)?;
    host.world().work.spend(text.weight())?;
    Ok(text)
}

/// Puts `new` in place of the characters in `range`, and gives the builder back.
fn splice(host: &mut dyn Host, builder: &Value, range: Range<usize>, new: &[u16]) -> Result<Value> {
    let length = units(host, builder)?.len();
    Limit::Elements.check(length - range.len() + new.len())?;
    let moved = if range.len() == new.len() { 0 } else { length - range.end };
    host.world().work.spend(size_of::<u16>() * (new.len() + moved))?;
    let Object::Builder(units) = host.world().heap.change(builder)? else {
        return Err(builder.type_mismatch("StringBuilder"));
    };
    units.splice(range, new.iter().copied());
    Ok(builder.clone())
}

fn append(host: &mut dyn Host, builder: &Value, text: &Value) -> Result<Value> {
    let end = units(host, builder)?.len();
    splice(host, builder, end..end, &text.text()?)
}

fn insert(host: &mut dyn Host, args: &[Value], text: &Value) -> Result<Value> {
    let index = args[1].long()?;
    let place = STRING_INDEX.check_range(index, index, units(host, &args[0])?.len())?;
    splice(host, &args[0], place, &text.text()?)
}

/// Replaces a range, which may run past the end, with `new` or else with the last argument.
fn replace(host: &mut dyn Host, args: &[Value], new: Option<&[u16]>) -> Result<Value> {
    let length = units(host, &args[0])?.len();
    let end = args[2].long()?.min(length as i64);
    let range = STRING_INDEX.check_range(args[1].long()?, end, length)?;
    splice(host, &args[0], range, new.map_or_else(|| args[3].units(), Ok)?)
}

fn replace_one(host: &mut dyn Host, args: &[Value], new: &[u16]) -> Result<Value> {
    let index = checked_index(&args[1], units(host, &args[0])?.len())?;
    splice(host, &args[0], index..index + 1, new)
}

fn set_length(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let old = units(host, &args[0])?.len();
    let new = STRING_INDEX.check_range(0, args[1].long()?, i32::MAX as usize)?.end;
    Limit::Elements.check(new)?;
    splice(host, &args[0], new.min(old)..old, &vec![0; new.saturating_sub(old)])?;
    Ok(Value::Void)
}

/// Reverses the characters. Like Java, it keeps each surrogate pair in order.
fn reverse(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let backwards: String = as_string(host, &args[0])?.whole_characters()?.chars().rev().collect();
    let backwards: Vec<u16> = backwards.encode_utf16().collect();
    splice(host, &args[0], 0..backwards.len(), &backwards)
}
