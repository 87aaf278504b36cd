//! `StringBuilder`.

use std::ops::Range;

use java_values::Type::{self, Array, Boolean, Char, Int, String as Text, StringBuilder, Void};
use java_values::exceptions::NEGATIVE_SIZE;
use java_values::{Limit, Object, Result, Value};

use crate::host::Host;
use crate::method::Demand::Printable;
use crate::method::{CONSTRUCTOR, Method, function, method};
use crate::objects::to_text;
use crate::search;
use crate::strings::{char_at, checked_index, checked_range, from_chars, substring};

/// The overloads for a String are listed so that `null` is ambiguous, as it is in Java.
#[rustfmt::skip]
pub(crate) static STRING_BUILDER: &[Method] = &[
    function(CONSTRUCTOR, &[], StringBuilder, |host, _| new(host, &[])),
    function(CONSTRUCTOR, &[Int], StringBuilder, with_capacity),
    function(CONSTRUCTOR, &[Text], StringBuilder, |host, x| new(host, x[0].units()?)),
    function(CONSTRUCTOR, &[StringBuilder], StringBuilder, |host, x| units(host, &x[0]).map(<[u16]>::to_vec).and_then(|units| new(host, &units))),
    method("append", &[Type::Object], StringBuilder, |host, x| to_text(host, &x[1]).and_then(|text| append(host, &x[0], &text))).demanding(Printable),
    method("append", &[Text], StringBuilder, |host, x| append(host, &x[0], &x[1])),
    method("append", &[Array(&Char)], StringBuilder, |host, x| from_chars(host, &x[1..]).and_then(|text| append(host, &x[0], &text))),
    method("insert", &[Int, Type::Object], StringBuilder, |host, x| to_text(host, &x[2]).and_then(|text| insert(host, x, &text))).demanding(Printable),
    method("insert", &[Int, Text], StringBuilder, |host, x| insert(host, x, &x[2])),
    method("insert", &[Int, Array(&Char)], StringBuilder, |host, x| from_chars(host, &x[2..]).and_then(|text| insert(host, x, &text))),
    method("delete", &[Int, Int], StringBuilder, |host, x| replace(host, x, Some(&[]))),
    method("replace", &[Int, Int, Text], StringBuilder, |host, x| replace(host, x, None)),
    method("deleteCharAt", &[Int], StringBuilder, |host, x| replace_one(host, x, &[])),
    method("setCharAt", &[Int, Char], Void, |host, x| replace_one(host, x, &[x[2].char()?]).map(|_| Value::Void)),
    method("setLength", &[Int], Void, set_length),
    method("reverse", &[], StringBuilder, reverse),
    method("length", &[], Int, |host, x| Ok(Value::Int(units(host, &x[0])?.len() as i32))),
    method("isEmpty", &[], Boolean, |host, x| Ok(Value::Boolean(units(host, &x[0])?.is_empty()))),
    method("charAt", &[Int], Char, |host, x| char_at(units(host, &x[0])?, &x[1])),
    method("substring", &[Int], Text, |host, x| substring(units(host, &x[0])?, &x[1..])),
    method("substring", &[Int, Int], Text, |host, x| substring(units(host, &x[0])?, &x[1..])),
    method("indexOf", &[Text], Int, |host, x| as_string(host, &x[0]).and_then(|text| search::index_of(host, &[text, x[1].clone()]))),
];

fn new(host: &mut dyn Host, units: &[u16]) -> Result<Value> {
    host.world().add(Object::Builder(units.to_vec()))
}

fn with_capacity(host: &mut dyn Host, x: &[Value]) -> Result<Value> {
    match x[0].int()? {
        negative @ ..0 => Err(NEGATIVE_SIZE.saying(negative).into()),
        _ => new(host, &[]),
    }
}

fn units<'a>(host: &'a mut dyn Host, builder: &Value) -> Result<&'a [u16]> {
    match host.world().heap.get(builder)? {
        Object::Builder(units) => Ok(units),
        _ => Err(builder.is_no("StringBuilder")),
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
        return Err(builder.is_no("StringBuilder"));
    };
    units.splice(range, new.iter().copied());
    Ok(builder.clone())
}

fn append(host: &mut dyn Host, builder: &Value, text: &Value) -> Result<Value> {
    let end = units(host, builder)?.len();
    splice(host, builder, end..end, &text.text()?)
}

fn insert(host: &mut dyn Host, x: &[Value], text: &Value) -> Result<Value> {
    let place = checked_range(x[1].long()?, x[1].long()?, units(host, &x[0])?.len())?;
    splice(host, &x[0], place, &text.text()?)
}

/// Replaces a range, which may run past the end, with `new` or else with the last argument.
fn replace(host: &mut dyn Host, x: &[Value], new: Option<&[u16]>) -> Result<Value> {
    let length = units(host, &x[0])?.len();
    let range = checked_range(x[1].long()?, x[2].long()?.min(length as i64), length)?;
    splice(host, &x[0], range, new.map_or_else(|| x[3].units(), Ok)?)
}

fn replace_one(host: &mut dyn Host, x: &[Value], new: &[u16]) -> Result<Value> {
    let index = checked_index(&x[1], units(host, &x[0])?.len())?;
    splice(host, &x[0], index..index + 1, new)
}

fn set_length(host: &mut dyn Host, x: &[Value]) -> Result<Value> {
    let old = units(host, &x[0])?.len();
    let new = checked_range(0, x[1].long()?, i32::MAX as usize)?.end;
    Limit::Elements.check(new)?;
    splice(host, &x[0], new.min(old)..old, &vec![0; new.saturating_sub(old)])?;
    Ok(Value::Void)
}

/// Like Java's, it keeps each surrogate pair in order.
fn reverse(host: &mut dyn Host, x: &[Value]) -> Result<Value> {
    let backwards: String = as_string(host, &x[0])?.whole_characters()?.chars().rev().collect();
    let backwards: Vec<u16> = backwards.encode_utf16().collect();
    splice(host, &x[0], 0..backwards.len(), &backwards)
}
