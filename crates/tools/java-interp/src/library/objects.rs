//! `Object` and the exceptions, and the text of any value.

use crate::library::equality::equals;
use crate::library::host::Host;
use crate::library::method::{LibraryMethod, function, method};
use crate::values::Type::{self, Boolean, String as Text, Void};
use crate::values::{Error, Limit, Message, Object, Result, Thrown, Value};

/// The work of turning one element into text, beyond its characters.
const WORK_PER_ELEMENT: usize = 32;

#[rustfmt::skip]
pub(crate) static OBJECT: &[LibraryMethod] = &[
    method("equals", &[Type::Object], Boolean, |host, args| equals(host, &args[0], &args[1]).map(Value::Boolean)).charging_own_work(),
    method("toString", &[], Text, |host, args| to_text(host, &args[0])),
];

#[rustfmt::skip]
pub(crate) static EXCEPTION: &[LibraryMethod] = &[
    method("getMessage", &[], Text, get_message),
    method("printStackTrace", &[], Void, |_, _| Err(Error::unsupported("printing a stack trace"))),
];

/// `String.valueOf(Object)`, which is also how `+` turns an object into text.
pub(crate) static TO_TEXT: LibraryMethod =
    function("valueOf", &[Type::Object], Text, |host, args| to_text(host, &args[0]));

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
        let items = host.world().copy_items(sequence)?;
        for (index, item) in items.iter().enumerate() {
            if index > 0 {
                text.extend(", ".encode_utf16());
            }
            let shown = show(host, item)?;
            host.world().work.spend(WORK_PER_ELEMENT + shown.weight())?;
            text.extend(shown.units()?);
            Limit::Elements.check(text.len())?;
        }
        let now = host.world().heap.items(sequence)?;
        if now.len() != items.len()
            || !now.iter().zip(&items).all(|(now, then)| now.is_same_value(then))
        {
            let what = "a `toString` that changes the list or array that is being printed";
            return Err(Error::unsupported(what));
        }
        text.push(b']'.into());
        Value::string(text)
    })
}

fn get_message(_: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let Value::Exception(thrown) = &args[0] else { return Err(args[0].type_mismatch("exception")) };
    message(thrown)?.map_or(Ok(Value::Null), Value::from_text)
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
