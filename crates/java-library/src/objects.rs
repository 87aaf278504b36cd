//! What all objects can do, and exceptions: become text, be equal, and be put in order.

use std::sync::Arc;

use java_values::Type::{self, Boolean, String as Text, Void};
use java_values::{Error, Limit, Message, Object, Result, Thrown, Value};

use crate::host::Host;
use crate::method::{Method, function, method};

/// The work of turning one element into text, beyond its characters.
const WORK_PER_ELEMENT: usize = 32;

#[rustfmt::skip]
pub(crate) static OBJECT: &[Method] = &[
    method("equals", &[Type::Object], Boolean, |host, x| equals(host, &x[0], &x[1]).map(Value::Boolean)).skimming(),
    method("toString", &[], Text, |host, x| to_text(host, &x[0])),
];

#[rustfmt::skip]
pub(crate) static EXCEPTION: &[Method] = &[
    method("getMessage", &[], Text, |_, x| message(thrown(&x[0])?)?.map_or(Ok(Value::Null), Value::from_text)),
    method("printStackTrace", &[], Void, |_, _| Err(Error::unsupported("printing a stack trace"))),
];

/// `String.valueOf(Object)`, which is also how `+` turns an object into text.
pub static TO_TEXT: Method =
    function("valueOf", &[Type::Object], Text, |host, x| to_text(host, &x[0]));

/// Any value as a String, as `print` shows it.
pub(crate) fn to_text(host: &mut dyn Host, value: &Value) -> Result<Value> {
    match value {
        Value::Object(_) => object_to_text(host, value),
        Value::Tool(tool, _) => Err(Error::unsupported(format!("printing a {}", tool.name()))),
        Value::Exception(thrown) => {
            let class = format!("{}.{}", thrown.class.package, thrown.class.name);
            match message(thrown)? {
                Some(message) => Value::from_text(&format!("{class}: {message}")),
                None => Value::from_text(&class),
            }
        }
        _ => Value::string(value.text()?),
    }
}

fn object_to_text(host: &mut dyn Host, object: &Value) -> Result<Value> {
    match host.world().heap.get(object)? {
        Object::Array { .. } => Err(Error::unsupported(
            "printing an array, which shows only where it is stored; use `Arrays.toString`",
        )),
        Object::Builder(units) => Value::string(&units[..]),
        Object::ArrayList { .. } | Object::FixedList(_) | Object::ArrayView(_) => {
            bracketed(host, object, &|host, item| {
                if item == object {
                    Value::from_text("(this Collection)")
                } else {
                    to_text(host, item)
                }
            })
        }
        Object::Instance { layout, .. } => {
            let class = layout.name;
            match host.own_to_string(object)? {
                Some(Value::Null) => Err(Error::unsupported("a `toString` that gives `null`")),
                Some(text) => Ok(text),
                None => Err(Error::unsupported(format!(
                    "printing an object of `{class}`, which has no `toString` and so shows only where it is stored"
                ))),
            }
        }
    }
}

/// The elements of an array or list, each as `show` gives it, between `[` and `]`.
pub(crate) fn bracketed(
    host: &mut dyn Host,
    sequence: &Value,
    show: &dyn Fn(&mut dyn Host, &Value) -> Result<Value>,
) -> Result<Value> {
    host.deeper(&|host| {
        let mut text: Vec<u16> = vec![b'['.into()];
        for (index, item) in host.world().copy_items(sequence)?.iter().enumerate() {
            if index > 0 {
                text.extend(", ".encode_utf16());
            }
            let shown = show(host, item)?;
            host.world().work.spend(WORK_PER_ELEMENT + shown.weight())?;
            text.extend(shown.units()?);
            Limit::Elements.check(text.len())?;
        }
        text.push(b']'.into());
        Value::string(text)
    })
}

/// `ours.equals(theirs)`, where `null` equals only `null`.
pub(crate) fn equals(host: &mut dyn Host, ours: &Value, theirs: &Value) -> Result<bool> {
    host.world().work.spend(ours.weight().min(theirs.weight()))?;
    if !matches!(ours, Value::Object(_)) {
        return Ok(ours.is_same_value(theirs));
    }
    let heap = &host.world().heap;
    let any_list = Type::List(&Type::Null);
    if ours != theirs && heap.is_instance(ours, any_list)? && heap.is_instance(theirs, any_list)? {
        return have_equal_items(host, ours, theirs, equals);
    }
    match host.own_equals(ours, theirs)? {
        Some(answer) => answer.boolean(),
        None => Ok(ours == theirs),
    }
}

/// Whether two arrays or lists are of one length, and their elements are equal in pairs.
pub(crate) fn have_equal_items(
    host: &mut dyn Host,
    ours: &Value,
    theirs: &Value,
    are_equal: fn(&mut dyn Host, &Value, &Value) -> Result<bool>,
) -> Result<bool> {
    let answer = host.deeper(&|host| {
        let (ours, theirs) = (host.world().copy_items(ours)?, host.world().copy_items(theirs)?);
        if ours.len() != theirs.len() {
            return Ok(Value::Boolean(false));
        }
        for (ours, theirs) in ours.iter().zip(&theirs) {
            if !are_equal(host, ours, theirs)? {
                return Ok(Value::Boolean(false));
            }
        }
        Ok(Value::Boolean(true))
    });
    answer?.boolean()
}

/// As [`equals`], but nothing is asked whether it equals itself, as in `Objects.equals`.
pub(crate) fn is_same_or_equal(host: &mut dyn Host, ours: &Value, theirs: &Value) -> Result<bool> {
    Ok((matches!(ours, Value::Object(_)) && ours == theirs) || equals(host, ours, theirs)?)
}

/// A value's place in the natural order of its type.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    Number(i64),
    Text(java_values::Text),
    Big(num_bigint::BigInt),
}

/// The rank of a number, `boolean` or String. NaN is above all, and -0.0 is below 0.0.
pub(crate) fn rank(value: &Value) -> Result<Rank> {
    Ok(match value {
        Value::String(units) => Rank::Text(units.clone()),
        Value::BigInteger(number) => Rank::Big((**number).clone()),
        Value::Boolean(truth) => Rank::Number((*truth).into()),
        Value::Float(_) | Value::Double(_) => Rank::Number(match value.double()? {
            number if number.is_nan() => i64::MAX,
            number if number.is_sign_negative() => -1 - number.abs().to_bits() as i64,
            number => number.to_bits() as i64,
        }),
        Value::Null => return Err(Error::unsupported("putting `null` in order")),
        _ => Rank::Number(value.long()?),
    })
}

/// `items` in their natural order, at the cost of comparing them.
pub(crate) fn sorted(host: &mut dyn Host, items: Vec<Value>) -> Result<Vec<Value>> {
    if items.len() < 2 {
        return Ok(items);
    }
    let size = size_of_val(&items[..]) + items.iter().map(Value::weight).sum::<usize>();
    host.world().work.spend(size * items.len().ilog2() as usize / 2)?;
    let mut ranked = Vec::with_capacity(items.len());
    for item in items {
        ranked.push((rank(&item)?, item));
    }
    ranked.sort_by(|(ours, _), (theirs, _)| ours.cmp(theirs));
    Ok(ranked.into_iter().map(|(_, item)| item).collect())
}

fn thrown(value: &Value) -> Result<&Arc<Thrown>> {
    if let Value::Exception(thrown) = value { Ok(thrown) } else { Err(value.is_no("exception")) }
}

fn message(thrown: &Thrown) -> Result<Option<&str>> {
    match &thrown.message {
        Message::Null => Ok(None),
        Message::Text(text) => Ok(Some(text)),
        Message::Unknown => Err(Error::unsupported(format!(
            "the message of this {}, which differs from one Java to another",
            thrown.class.name
        ))),
    }
}
