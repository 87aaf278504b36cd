//! A copy of a value and all that it holds, which later changes leave alone.

use std::collections::HashSet;
use std::fmt::{self, Write};
use std::rc::Rc;

use num_bigint::BigInt;

use crate::values::decimal::Decimal;
use crate::values::error::Result;
use crate::values::heap::{Heap, Layout, Object};
use crate::values::limits::Limit;
use crate::values::types::Type;
use crate::values::value::{Handle, JavaString, Value};

/// What lies deeper than this, as in a long chain of nodes, is left out.
const DEEPEST: usize = 100;

/// A value at one moment. It prints as in Java source: `2.0`, `'a'`, `[1, 2]`, `Point{x=1, y=2}`.
#[derive(Clone, Debug, PartialEq)]
pub enum Snapshot {
    /// `true` or `false`.
    Boolean(bool),
    /// A number of any integral type but `char`.
    Whole(i64),
    /// A `BigInteger`.
    Big(Rc<BigInt>),
    /// A `float` or `double`.
    Decimal(Decimal),
    /// A `char`.
    Char(u16),
    /// A `String` or `StringBuilder`.
    Text(JavaString),
    /// An array or a list.
    Sequence(Box<[Snapshot]>),
    /// An object of the program's own.
    Object(Box<ObjectSnapshot>),
    /// `null`.
    Null,
    /// An exception or a tool, of which only the class is shown.
    Named(&'static str),
    /// Something that leads back to itself and has been shown already, or that lies too deep.
    /// With its class, if it is an object of the program's own.
    Omitted(Option<&'static str>),
}

/// An object of the program's own, at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct ObjectSnapshot {
    /// The name of its class.
    pub class: &'static str,
    /// The name and value of each field that is not a tool.
    pub fields: Vec<(Rc<str>, Snapshot)>,
}

impl Snapshot {
    /// Copies `value`, and takes the copy's bytes from `room`. Fails if there is too little.
    pub fn take(value: &Value, heap: &Heap, room: &mut usize) -> Result<Self> {
        Copier { heap, room, open: Vec::new(), cyclic: HashSet::new(), cycles: 0 }.copy(value)
    }

    /// Copies `value` without looking into the heap, so an array or object is only "an object".
    pub fn shallow(value: &Value) -> Result<Self> {
        Ok(match value {
            Value::Boolean(truth) => Self::Boolean(*truth),
            Value::Byte(_) | Value::Short(_) | Value::Int(_) | Value::Long(_) => {
                Self::Whole(value.long()?)
            }
            Value::Char(unit) => Self::Char(*unit),
            Value::Float(number) => Self::Decimal(Decimal::Float(*number)),
            Value::Double(number) => Self::Decimal(Decimal::Double(*number)),
            Value::String(units) => Self::Text(Rc::clone(units)),
            Value::BigInteger(number) => Self::Big(Rc::clone(number)),
            Value::Object(_) => Self::Named("an object"),
            Value::Tool(tool, _) => Self::Named(tool.name()),
            Value::Exception(thrown) => Self::Named(thrown.class.name),
            Value::Null => Self::Null,
            Value::Void => return Err(value.type_mismatch("value")),
        })
    }
}

struct Copier<'a> {
    heap: &'a Heap,
    room: &'a mut usize,
    /// The objects being copied, outermost first.
    open: Vec<&'a Handle>,
    /// Those that have been copied, and were found to lead to a cycle.
    cyclic: HashSet<&'a Handle>,
    /// How often an object in `open` or `cyclic` has been met again.
    cycles: usize,
}

impl<'a> Copier<'a> {
    fn copy(&mut self, value: &'a Value) -> Result<Snapshot> {
        self.use_room(size_of::<Snapshot>() + value.weight() / 2)?;
        let Value::Object(handle) = value else { return Snapshot::shallow(value) };
        let object = self.heap.get(value)?;
        let class =
            if let Object::Instance { layout, .. } = object { Some(layout.name) } else { None };
        if self.open.len() == DEEPEST {
            return Ok(Snapshot::Omitted(class));
        }
        if self.open.contains(&handle) || self.cyclic.contains(handle) {
            self.cycles += 1;
            return Ok(Snapshot::Omitted(class));
        }

        let cycles_before = self.cycles;
        self.open.push(handle);
        let snapshot = match object {
            Object::Builder(units) => {
                self.use_room(size_of_val(&units[..]))?;
                Snapshot::Text(units[..].into())
            }
            Object::Instance { layout, fields } => self.copy_instance(layout, fields)?,
            Object::Array { .. }
            | Object::ArrayList { .. }
            | Object::FixedList(_)
            | Object::ArrayView(_) => {
                let items = self.heap.items(value)?;
                let mut copies = Vec::with_capacity(items.len());
                for item in items {
                    copies.push(self.copy(item)?);
                }
                Snapshot::Sequence(copies.into())
            }
        };
        // An object that is merely shared is shown each time. In a web of cycles that would never end.
        if self.cycles > cycles_before {
            self.cyclic.insert(handle);
        }
        self.open.pop();
        Ok(snapshot)
    }

    fn copy_instance(&mut self, layout: &Layout, values: &'a [Value]) -> Result<Snapshot> {
        self.use_room(size_of::<ObjectSnapshot>() + layout.name.len())?;
        let mut fields = Vec::with_capacity(values.len());
        for ((name, ty), value) in layout.fields.iter().zip(values) {
            if !matches!(ty, Type::Tool(_)) {
                self.use_room(size_of_val(name) + name.len())?;
                fields.push((Rc::clone(name), self.copy(value)?));
            }
        }
        Ok(Snapshot::Object(Box::new(ObjectSnapshot { class: layout.name, fields })))
    }

    fn use_room(&mut self, bytes: usize) -> Result<()> {
        *self.room = self.room.checked_sub(bytes).ok_or(Limit::Table)?;
        Ok(())
    }
}

impl fmt::Display for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Boolean(truth) => truth.fmt(f),
            Self::Whole(number) => f.write_str(itoa::Buffer::new().format(*number)),
            Self::Big(number) => number.fmt(f),
            Self::Decimal(number) => number.fmt(f),
            Self::Char(unit) => write!(f, "'{}'", escaped(&[*unit], '\'')),
            Self::Text(units) => write!(f, "\"{}\"", escaped(units, '"')),
            Self::Sequence(items) => {
                f.write_char('[')?;
                for (index, item) in items.iter().enumerate() {
                    f.write_str(if index == 0 { "" } else { ", " })?;
                    item.fmt(f)?;
                }
                f.write_char(']')
            }
            Self::Object(object) => {
                f.write_str(object.class)?;
                f.write_char('{')?;
                for (index, (name, value)) in object.fields.iter().enumerate() {
                    f.write_str(if index == 0 { "" } else { ", " })?;
                    f.write_str(name)?;
                    f.write_char('=')?;
                    value.fmt(f)?;
                }
                f.write_char('}')
            }
            Self::Null => f.write_str("null"),
            Self::Named(class) => f.write_str(class),
            Self::Omitted(Some(class)) => write!(f, "{class}{{...}}"),
            Self::Omitted(None) => f.write_str("[...]"),
        }
    }
}

/// `units` as they are written between two of `quote`.
pub fn escaped(units: &[u16], quote: char) -> String {
    let mut text = String::with_capacity(units.len());
    for character in char::decode_utf16(units.iter().copied()) {
        match character {
            Ok('\n') => text.push_str("\\n"),
            Ok('\t') => text.push_str("\\t"),
            Ok(sign) if sign == quote || sign == '\\' => text.extend(['\\', sign]),
            Ok(control) if control.is_control() => push_code(&mut text, control as u16),
            Ok(plain) => text.push(plain),
            Err(half) => push_code(&mut text, half.unpaired_surrogate()),
        }
    }
    text
}

/// Adds `unit` to `text` as a `\u` escape.
fn push_code(text: &mut String, unit: u16) {
    text.push_str("\\u");
    for shift in [12, 8, 4, 0] {
        text.push(b"0123456789abcdef"[usize::from(unit >> shift) % 16].into());
    }
}
