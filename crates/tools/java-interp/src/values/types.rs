//! Java's types, and which of them can stand for which.

use std::collections::HashSet;
use std::fmt;
use std::hash::Hash;
use std::sync::{LazyLock, Mutex, PoisonError};

use crate::values::exceptions::ExceptionClass;

/// The type of a variable or an expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the others are the Java types of the same names")]
pub enum Type {
    Boolean,
    Byte,
    Short,
    Char,
    Int,
    Long,
    Float,
    Double,
    /// `Integer` and its like, with the primitive type inside.
    Boxed(&'static Type),
    String,
    StringBuilder,
    BigInteger,
    Object,
    Array(&'static Type),
    List(&'static Type),
    /// With [`Type::Null`] inside, an empty `new ArrayList<>()`, which fits a list of any type.
    ArrayList(&'static Type),
    /// A class of the program's own.
    Class(&'static str),
    Tool(Tool),
    Exception(&'static ExceptionClass),
    /// The type of `null` itself.
    Null,
    Void,
    /// In a library method's signature: what the array or list at hand holds.
    Element,
}

/// A library object whose inside means nothing to a student, so that it has no column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tool {
    Scanner,
    Random,
}

impl Type {
    /// The name of one of the program's own classes, as [`Type::Class`] holds it.
    pub(crate) fn class_name(name: &str) -> &'static str {
        static NAMES: LazyLock<Mutex<HashSet<&'static String>>> = LazyLock::new(Mutex::default);
        intern(&NAMES, name.to_owned()).as_str()
    }

    /// A lasting reference to this type, for an array, list or box to hold.
    fn interned(self) -> &'static Self {
        static TYPES: LazyLock<Mutex<HashSet<&'static Type>>> = LazyLock::new(Mutex::default);
        intern(&TYPES, self)
    }

    /// The type of an array of this.
    pub(crate) fn array(self) -> Self {
        Self::Array(self.interned())
    }

    /// `Integer` for `int`, and so on. Any other type stays as it is.
    pub(crate) fn boxed(self) -> Self {
        if self.is_primitive() { Self::Boxed(self.interned()) } else { self }
    }

    /// `int` for `Integer`, and so on. Any other type stays as it is.
    pub(crate) fn unboxed(self) -> Self {
        if let Self::Boxed(primitive) = self { *primitive } else { self }
    }

    /// What it holds, if it is an array or a list.
    pub(crate) fn element(self) -> Option<Self> {
        match self {
            Self::Array(element) | Self::List(element) | Self::ArrayList(element) => Some(*element),
            _ => None,
        }
    }

    /// This kind of array or list, holding `element`. Any other type stays as it is.
    pub(crate) fn with_element(self, element: Self) -> Self {
        match self {
            Self::Array(_) => Self::Array(element.interned()),
            Self::List(_) => Self::List(element.interned()),
            Self::ArrayList(_) => Self::ArrayList(element.interned()),
            _ => self,
        }
    }

    /// This type as a running program knows it, where a list has no type of element.
    pub(crate) fn erased(self) -> Self {
        match self {
            Self::Array(element) => element.erased().array(),
            _ => self.with_element(Self::Null),
        }
    }

    /// The type that Java settles on when nothing says what `null` is, or what an empty list holds.
    pub(crate) fn settled(self) -> Self {
        match self {
            Self::Null => Self::Object,
            Self::List(Self::Null) | Self::ArrayList(Self::Null) => self.with_element(Self::Object),
            _ => self,
        }
    }

    /// The narrowest type that two references both widen to.
    pub(crate) fn common(self, other: Self) -> Self {
        match self {
            _ if other.widens_to(self) => self,
            _ if self.widens_to(other) => other,
            Self::Exception(ExceptionClass { parent: Some(parent), .. }) => {
                Self::Exception(parent).common(other)
            }
            _ => Self::Object,
        }
    }

    /// Whether it is `byte`, `short`, `char`, `int` or `long`.
    pub(crate) fn is_integral(self) -> bool {
        matches!(self, Self::Byte | Self::Short | Self::Char | Self::Int | Self::Long)
    }

    /// Whether it is a primitive number or `char`.
    pub(crate) fn is_numeric(self) -> bool {
        self.is_integral() || matches!(self, Self::Float | Self::Double)
    }

    /// Whether it is numeric or `boolean`.
    pub(crate) fn is_primitive(self) -> bool {
        self.is_numeric() || self == Self::Boolean
    }

    /// Whether `null` is one of its values.
    pub(crate) fn is_reference(self) -> bool {
        !self.is_primitive() && self != Self::Void
    }

    /// Whether its values can neither change nor hold anything else.
    pub(crate) fn is_plain(self) -> bool {
        self.unboxed().is_primitive()
            || matches!(self, Self::String | Self::BigInteger | Self::Null)
    }

    /// Whether it can be used as `other` with no cast and no boxing.
    pub(crate) fn widens_to(self, other: Self) -> bool {
        match (self, other) {
            _ if self == other => true,
            (Self::Null, _) => other.is_reference(),
            (_, Self::Object) => self.is_reference(),
            (Self::Array(ours), Self::Array(theirs)) => {
                ours.is_reference() && ours.widens_to(*theirs)
            }
            (Self::ArrayList(ours), Self::ArrayList(theirs) | Self::List(theirs))
            | (Self::List(ours), Self::List(theirs)) => ours == theirs || *ours == Self::Null,
            (Self::Exception(ours), Self::Exception(theirs)) => ours.is_a(theirs),
            _ => {
                self.next_wider().is_some_and(|wider| other.is_numeric() && wider.widens_to(other))
            }
        }
    }

    /// Whether it can be passed as `other`, boxed or unboxed if need be.
    pub(crate) fn converts_to(self, other: Self) -> bool {
        let changed = if self.is_primitive() { self.boxed() } else { self.unboxed() };
        self.widens_to(other) || changed.widens_to(other)
    }

    /// The type in which arithmetic on two numbers is done.
    pub(crate) fn promote(self, other: Self) -> Self {
        let widest = [Self::Double, Self::Float, Self::Long];
        widest.into_iter().find(|&ty| self == ty || other == ty).unwrap_or(Self::Int)
    }

    fn next_wider(self) -> Option<Self> {
        match self {
            Self::Byte => Some(Self::Short),
            Self::Short | Self::Char => Some(Self::Int),
            Self::Int => Some(Self::Long),
            Self::Long => Some(Self::Float),
            Self::Float => Some(Self::Double),
            _ => None,
        }
    }
}

/// The one lasting copy of `item`. Keeping each type and class name once lets [`Type`] be `Copy`.
fn intern<T: Eq + Hash>(known: &Mutex<HashSet<&'static T>>, item: T) -> &'static T {
    let mut known = known.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&found) = known.get(&item) {
        return found;
    }
    let kept = Box::leak(Box::new(item));
    known.insert(kept);
    kept
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self {
            Self::Boolean => "boolean",
            Self::Byte => "byte",
            Self::Short => "short",
            Self::Char => "char",
            Self::Int => "int",
            Self::Long => "long",
            Self::Float => "float",
            Self::Double => "double",
            Self::Boxed(Self::Int) => "Integer",
            Self::Boxed(Self::Char) => "Character",
            Self::Boxed(capitalised) => return write!(f, "{capitalised:?}"),
            Self::String => "String",
            Self::StringBuilder => "StringBuilder",
            Self::BigInteger => "BigInteger",
            Self::Object => "Object",
            Self::Array(element) => return write!(f, "{element}[]"),
            Self::List(Self::Null) => "List<>",
            Self::List(element) => return write!(f, "List<{element}>"),
            Self::ArrayList(Self::Null) => "ArrayList<>",
            Self::ArrayList(element) => return write!(f, "ArrayList<{element}>"),
            Self::Class(name) => name,
            Self::Tool(tool) => tool.name(),
            Self::Exception(class) => class.name,
            Self::Null => "null",
            Self::Void => "void",
            Self::Element => "E",
        };
        f.write_str(name)
    }
}

impl Tool {
    /// The name of its class.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Scanner => "Scanner",
            Self::Random => "Random",
        }
    }
}
