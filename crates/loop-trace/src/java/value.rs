use std::cell::RefCell;
use std::fmt::Write;
use std::rc::Rc;

use super::{Type, decimal};
use crate::error::{Result, TraceError};
use crate::limits;

pub(crate) type Array = Rc<RefCell<Vec<Value>>>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Char(u16),
    Int(i32),
    Long(i64),
    Double(f64),
    Boolean(bool),
    /// In UTF-16, so that lengths and indices are Java's.
    String(Rc<[u16]>),
    Array(Array),
    /// Which one, in order of creation.
    Scanner(usize),
    /// An element of a new `String[]`, or what a `void` method gives.
    Null,
}

/// The program has been type-checked, so these are asked only of values of the right type.
impl Value {
    pub(crate) fn int(&self) -> i32 {
        match *self {
            // Saturates, as in Java, where going through `long` would wrap.
            Self::Double(number) => number as i32,
            _ => self.long() as i32,
        }
    }

    pub(crate) fn long(&self) -> i64 {
        match *self {
            Self::Char(number) => number.into(),
            Self::Int(number) => number.into(),
            Self::Long(number) => number,
            Self::Double(number) => number as i64,
            _ => 0,
        }
    }

    pub(crate) fn double(&self) -> f64 {
        match *self {
            Self::Double(number) => number,
            _ => self.long() as f64,
        }
    }

    pub(crate) fn is_true(&self) -> bool {
        *self == Self::Boolean(true)
    }

    pub(crate) fn units(&self) -> Result<&[u16]> {
        match self {
            Self::String(units) => Ok(units),
            _ => Err(TraceError::thrown("NullPointerException", "the String is null")),
        }
    }
}

impl Value {
    pub(crate) fn string(units: impl Into<Rc<[u16]>>) -> Result<Self> {
        let units = units.into();
        limits::ELEMENTS.check(units.len())?;
        Ok(Self::String(units))
    }

    pub(crate) fn array(elements: Vec<Self>) -> Result<Self> {
        limits::ELEMENTS.check(elements.len())?;
        Ok(Self::Array(Rc::new(RefCell::new(elements))))
    }

    /// What a new array of `ty` is filled with.
    pub(crate) fn zero(ty: Type) -> Self {
        match ty {
            Type::Boolean => Self::Boolean(false),
            _ if ty.is_numeric() => Self::Int(0).convert(ty),
            _ => Self::Null,
        }
    }

    /// A cast between numbers. Anything else stays as it is.
    pub(crate) fn convert(self, to: Type) -> Self {
        match to {
            Type::Char => Self::Char(self.int() as u16),
            Type::Int => Self::Int(self.int()),
            Type::Long => Self::Long(self.long()),
            Type::Double => Self::Double(self.double()),
            _ => self,
        }
    }

    /// The bytes that it holds beyond itself.
    pub(crate) fn weight(&self) -> usize {
        match self {
            Self::String(units) => size_of_val(&units[..]),
            Self::Array(elements) => size_of_val(&elements.borrow()[..]),
            _ => 0,
        }
    }

    /// As `print` shows it.
    pub(crate) fn text(&self) -> Rc<[u16]> {
        match self {
            Self::String(units) => Rc::clone(units),
            Self::Char(unit) => [*unit].into(),
            _ => self.literal().encode_utf16().collect(),
        }
    }

    /// As it would be written in source. An array stops growing once it is too long for any table.
    pub(crate) fn literal(&self) -> String {
        let mut text = String::new();
        self.write_literal(&mut text);
        text
    }

    fn write_literal(&self, text: &mut String) {
        // Writing to a String cannot fail.
        let _ = match self {
            Self::Int(number) => write!(text, "{number}"),
            Self::Long(number) => write!(text, "{number}"),
            Self::Double(number) => decimal::write(*number, text),
            Self::Boolean(truth) => write!(text, "{truth}"),
            Self::Scanner(_) | Self::Null => text.write_str("null"),
            Self::Char(unit) => write_quoted(text, &[*unit], '\''),
            Self::String(units) => write_quoted(text, units, '"'),
            Self::Array(elements) => {
                text.push('[');
                for (index, element) in elements.borrow().iter().enumerate() {
                    if text.len() > limits::TABLE.0 {
                        break;
                    }
                    text.push_str(if index == 0 { "" } else { ", " });
                    element.write_literal(text);
                }
                text.write_char(']')
            }
        };
    }
}

fn write_quoted(text: &mut String, units: &[u16], quote: char) -> std::fmt::Result {
    text.push(quote);
    for character in char::decode_utf16(units.iter().copied()) {
        match character {
            Ok('\n') => text.push_str("\\n"),
            Ok('\t') => text.push_str("\\t"),
            Ok(sign) if sign == quote || sign == '\\' => text.extend(['\\', sign]),
            Ok(control) if control.is_control() => write!(text, "\\u{:04x}", u32::from(control))?,
            Ok(plain) => text.push(plain),
            Err(half) => write!(text, "\\u{:04x}", half.unpaired_surrogate())?,
        }
    }
    text.write_char(quote)
}
