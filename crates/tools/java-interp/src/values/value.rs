//! What a variable holds.

use std::rc::Rc;
use std::sync::Arc;

use num_bigint::BigInt;

use crate::values::decimal::Decimal;
use crate::values::error::{Error, Result};
use crate::values::exceptions::{NULL_POINTER, Thrown};
use crate::values::limits::Limit;
use crate::values::types::{Tool, Type};

/// A string in UTF-16, so that lengths and indices are Java's.
///
/// Two share their memory only where Java's would be the same object.
pub(crate) type JavaString = Rc<[u16]>;

/// Names an array, list or object in the [`Heap`](crate::values::Heap), and keeps it there.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Handle(pub(crate) Rc<usize>);

/// What a variable holds. A boxed number is the number itself, or `Null`.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the others are the Java types of the same names")]
pub enum Value {
    Boolean(bool),
    Byte(i8),
    Short(i16),
    Char(u16),
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    String(JavaString),
    BigInteger(Rc<BigInt>),
    /// Something in the heap.
    Object(Handle),
    /// Which one of its kind, in order of creation.
    Tool(Tool, usize),
    Exception(Arc<Thrown>),
    Null,
    /// What a `void` method gives. No variable holds it.
    Void,
}

/// A checked program never takes a value for the wrong type, so that is an internal error here.
impl Value {
    /// The `boolean` that this is.
    pub(crate) fn boolean(&self) -> Result<bool> {
        match self {
            Self::Boolean(truth) => Ok(*truth),
            _ => Err(self.type_mismatch("boolean")),
        }
    }

    /// The `char` that this is.
    pub(crate) fn char(&self) -> Result<u16> {
        if let Self::Char(unit) = self { Ok(*unit) } else { Err(self.type_mismatch("char")) }
    }

    /// The `int` that this is.
    pub(crate) fn int(&self) -> Result<i32> {
        if let Self::Int(number) = self { Ok(*number) } else { Err(self.type_mismatch("int")) }
    }

    /// The number that this is, of any integral type.
    pub(crate) fn long(&self) -> Result<i64> {
        match *self {
            Self::Byte(number) => Ok(number.into()),
            Self::Short(number) => Ok(number.into()),
            Self::Char(number) => Ok(number.into()),
            Self::Int(number) => Ok(number.into()),
            Self::Long(number) => Ok(number),
            _ => Err(self.type_mismatch("whole number")),
        }
    }

    /// The `float` or `double` that this is.
    pub(crate) fn double(&self) -> Result<f64> {
        match *self {
            Self::Float(number) => Ok(number.into()),
            Self::Double(number) => Ok(number),
            _ => Err(self.type_mismatch("double")),
        }
    }

    /// The characters of this String. Throws if it is `null`.
    pub(crate) fn units(&self) -> Result<&[u16]> {
        match self {
            Self::String(units) => Ok(units),
            Self::Null => Err(NULL_POINTER.because("the String is null").into()),
            _ => Err(self.type_mismatch("String")),
        }
    }

    /// This String as a Rust `String`. Throws if it is `null`, and refuses half a surrogate pair.
    pub(crate) fn whole_characters(&self) -> Result<String> {
        String::from_utf16(self.units()?)
            .map_err(|_| Error::unsupported("text that holds half of a surrogate pair"))
    }

    /// The `BigInteger` that this is. Throws if it is `null`.
    pub(crate) fn big_integer(&self) -> Result<&BigInt> {
        self.check_not_null()?;
        match self {
            Self::BigInteger(number) => Ok(number),
            _ => Err(self.type_mismatch("BigInteger")),
        }
    }

    /// The handle of this array, list or object. Throws if it is `null`.
    pub(crate) fn handle(&self) -> Result<&Handle> {
        match self {
            Self::Object(handle) => Ok(handle),
            Self::Null => Err(NULL_POINTER.because("the array or object is null").into()),
            _ => Err(self.type_mismatch("object")),
        }
    }

    /// Which one of its kind this Scanner or Random is. Throws if it is `null`.
    pub(crate) fn tool(&self) -> Result<usize> {
        match self {
            Self::Tool(_, index) => Ok(*index),
            Self::Null => Err(NULL_POINTER.because("the object is null").into()),
            _ => Err(self.type_mismatch("tool")),
        }
    }

    /// Throws if this is `null`.
    pub(crate) fn check_not_null(&self) -> Result<()> {
        if *self == Self::Null { self.handle().map(drop) } else { Ok(()) }
    }

    /// The internal error for a value that is not what the checker said it would be.
    pub(crate) fn type_mismatch(&self, expected: &str) -> Error {
        Error::internal(format!("expected a {expected}, but found {self:?}"))
    }
}

impl Value {
    /// A new String, unless it is too long.
    pub(crate) fn string(units: impl Into<JavaString>) -> Result<Self> {
        let units = units.into();
        Limit::Elements.check(units.len())?;
        Ok(Self::String(units))
    }

    /// A new String with this text, unless it is too long.
    pub(crate) fn from_text(text: &str) -> Result<Self> {
        Self::string(text.encode_utf16().collect::<Vec<_>>())
    }

    /// A new `BigInteger`, unless it is too long.
    pub(crate) fn big(number: BigInt) -> Result<Self> {
        Limit::Digits.check((number.bits() as f64 * std::f64::consts::LOG10_2) as usize)?;
        Ok(Self::BigInteger(Rc::new(number)))
    }

    /// What a field or an array's element of type `ty` starts as.
    pub(crate) fn zero(ty: Type) -> Result<Self> {
        match ty {
            Type::Boolean => Ok(Self::Boolean(false)),
            _ if ty.is_reference() => Ok(Self::Null),
            _ => Self::Int(0).convert(ty),
        }
    }

    /// Casts or unboxes this to a primitive type. To any other type, it stays as it is.
    pub(crate) fn convert(self, to: Type) -> Result<Self> {
        if to.is_reference() {
            return Ok(self);
        }
        Ok(match (&self, to) {
            (Self::Null, _) => {
                return Err(NULL_POINTER.because(format!("null cannot become `{to}`")).into());
            }
            (_, Type::Boolean) => Self::Boolean(self.boolean()?),
            (Self::Float(_) | Self::Double(_), _) => match to {
                Type::Double => Self::Double(self.double()?),
                Type::Float => Self::Float(self.double()? as f32),
                Type::Long => Self::Long(self.double()? as i64),
                // This saturates, where going through `long` would wrap.
                _ => Self::Int(self.double()? as i32).convert(to)?,
            },
            (_, Type::Byte) => Self::Byte(self.long()? as i8),
            (_, Type::Short) => Self::Short(self.long()? as i16),
            (_, Type::Char) => Self::Char(self.long()? as u16),
            (_, Type::Int) => Self::Int(self.long()? as i32),
            (_, Type::Long) => Self::Long(self.long()?),
            (_, Type::Float) => Self::Float(self.long()? as f32),
            (_, Type::Double) => Self::Double(self.long()? as f64),
            _ => return Err(Error::internal(format!("a conversion to `{to}`"))),
        })
    }

    /// The work of reading or making it: a String's bytes, or for a `BigInteger`, what it takes to
    /// multiply or print. Any other value has none beyond itself.
    pub(crate) fn weight(&self) -> usize {
        match self {
            Self::String(units) => size_of_val(&units[..]),
            Self::BigInteger(number) => (number.iter_u64_digits().len() + 4).pow(2),
            _ => 0,
        }
    }

    /// A value of a [plain](Type::is_plain) type, as `print` shows it.
    pub(crate) fn text(&self) -> Result<JavaString> {
        let text = match self {
            Self::String(units) => return Ok(Rc::clone(units)),
            Self::Char(unit) => return Ok([*unit].into()),
            Self::Boolean(truth) => truth.to_string(),
            Self::Byte(_) | Self::Short(_) | Self::Int(_) | Self::Long(_) => {
                self.long()?.to_string()
            }
            Self::Float(number) => Decimal::Float(*number).to_string(),
            Self::Double(number) => Decimal::Double(*number).to_string(),
            Self::BigInteger(number) => number.to_string(),
            Self::Null => "null".to_owned(),
            Self::Object(_) | Self::Tool(..) | Self::Exception(_) | Self::Void => {
                return Err(self.type_mismatch("plain value"));
            }
        };
        Ok(text.bytes().map(u16::from).collect())
    }

    /// Java's `==` on two references. It is refused where the answer depends on the JVM.
    pub(crate) fn is_same_object(&self, other: &Self) -> Result<bool> {
        let boxed_numbers = "`==` on two equal numbers that are objects, which compares where they are stored; use `equals`";
        match (self, other) {
            (Self::String(ours), Self::String(theirs)) if Rc::ptr_eq(ours, theirs) => Ok(true),
            (Self::Exception(ours), Self::Exception(theirs)) => Ok(Arc::ptr_eq(ours, theirs)),
            _ if !self.is_same_value(other) => Ok(false),
            (Self::String(_), _) => Err(Error::unsupported(
                "`==` on strings with the same text, which compares where they are stored; use `equals`",
            )),
            (Self::Float(_) | Self::Double(_) | Self::BigInteger(_), _) => {
                Err(Error::unsupported(boxed_numbers))
            }
            // Java keeps one box for each small number.
            (Self::Short(_) | Self::Char(_) | Self::Int(_) | Self::Long(_), _)
                if !(-128..=127).contains(&self.long()?) =>
            {
                Err(Error::unsupported(boxed_numbers))
            }
            _ => Ok(true),
        }
    }

    /// Java's `equals`, except that lists and objects are equal only to themselves.
    pub(crate) fn is_same_value(&self, other: &Self) -> bool {
        match (self, other) {
            (&Self::Float(ours), &Self::Float(theirs)) => {
                Decimal::Float(ours) == Decimal::Float(theirs)
            }
            (&Self::Double(ours), &Self::Double(theirs)) => {
                Decimal::Double(ours) == Decimal::Double(theirs)
            }
            (Self::Exception(ours), Self::Exception(theirs)) => Arc::ptr_eq(ours, theirs),
            _ => self == other,
        }
    }
}
