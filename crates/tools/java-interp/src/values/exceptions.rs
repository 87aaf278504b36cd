//! The classes of exception that a program can meet, and an exception of one of them.

use std::fmt;
use std::ops::Range;

/// A class of exception.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct ExceptionClass {
    pub(crate) package: &'static str,
    /// Its simple name, such as `ArithmeticException`.
    pub name: &'static str,
    pub(crate) parent: Option<&'static ExceptionClass>,
}

const fn lang(name: &'static str, parent: &'static ExceptionClass) -> ExceptionClass {
    ExceptionClass { package: "java.lang", name, parent: Some(parent) }
}

const fn util(name: &'static str, parent: &'static ExceptionClass) -> ExceptionClass {
    ExceptionClass { package: "java.util", ..lang(name, parent) }
}

const fn io(name: &'static str, parent: &'static ExceptionClass) -> ExceptionClass {
    ExceptionClass { package: "java.io", ..lang(name, parent) }
}

const fn root(name: &'static str) -> ExceptionClass {
    ExceptionClass { package: "java.lang", name, parent: None }
}

pub(crate) const EXCEPTION: &ExceptionClass = &root("Exception");
pub(crate) const INTERRUPTED: &ExceptionClass = &lang("InterruptedException", EXCEPTION);
pub(crate) const IO: &ExceptionClass = &io("IOException", EXCEPTION);
pub(crate) const FILE_NOT_FOUND: &ExceptionClass = &io("FileNotFoundException", IO);
pub(crate) const RUNTIME: &ExceptionClass = &lang("RuntimeException", EXCEPTION);
pub(crate) const ARITHMETIC: &ExceptionClass = &lang("ArithmeticException", RUNTIME);
pub(crate) const ARRAY_STORE: &ExceptionClass = &lang("ArrayStoreException", RUNTIME);
pub(crate) const CLASS_CAST: &ExceptionClass = &lang("ClassCastException", RUNTIME);
pub(crate) const ILLEGAL_ARGUMENT: &ExceptionClass = &lang("IllegalArgumentException", RUNTIME);
pub(crate) const ILLEGAL_STATE: &ExceptionClass = &lang("IllegalStateException", RUNTIME);
pub(crate) const INDEX: &ExceptionClass = &lang("IndexOutOfBoundsException", RUNTIME);
pub(crate) const ARRAY_INDEX: &ExceptionClass = &lang("ArrayIndexOutOfBoundsException", INDEX);
pub(crate) const STRING_INDEX: &ExceptionClass = &lang("StringIndexOutOfBoundsException", INDEX);
pub(crate) const NEGATIVE_SIZE: &ExceptionClass = &lang("NegativeArraySizeException", RUNTIME);
pub(crate) const NULL_POINTER: &ExceptionClass = &lang("NullPointerException", RUNTIME);
pub(crate) const NUMBER_FORMAT: &ExceptionClass = &lang("NumberFormatException", ILLEGAL_ARGUMENT);
pub(crate) const UNSUPPORTED_OPERATION: &ExceptionClass =
    &lang("UnsupportedOperationException", RUNTIME);
pub(crate) const CONCURRENT_MODIFICATION: &ExceptionClass =
    &util("ConcurrentModificationException", RUNTIME);
pub(crate) const NO_SUCH_ELEMENT: &ExceptionClass = &util("NoSuchElementException", RUNTIME);
pub(crate) const INPUT_MISMATCH: &ExceptionClass = &util("InputMismatchException", NO_SUCH_ELEMENT);

pub(crate) const FORMAT_CODE_POINT: &ExceptionClass =
    &util("IllegalFormatCodePointException", ILLEGAL_ARGUMENT);
pub(crate) const FORMAT_CONVERSION: &ExceptionClass =
    &util("IllegalFormatConversionException", ILLEGAL_ARGUMENT);
pub(crate) const FORMAT_ARGUMENT: &ExceptionClass =
    &util("MissingFormatArgumentException", ILLEGAL_ARGUMENT);
pub(crate) const INITIALIZER: &ExceptionClass = &root("ExceptionInInitializerError");
/// What a recursion that goes too deep throws.
pub const STACK_OVERFLOW: &ExceptionClass = &root("StackOverflowError");

/// The classes that a program may name, and so make, catch and declare.
#[rustfmt::skip]
pub const NAMEABLE: [&ExceptionClass; 20] = [
    EXCEPTION, INTERRUPTED, IO, FILE_NOT_FOUND, RUNTIME, ARITHMETIC, ARRAY_STORE, CLASS_CAST,
    ILLEGAL_ARGUMENT, ILLEGAL_STATE, INDEX, ARRAY_INDEX, STRING_INDEX, NEGATIVE_SIZE, NULL_POINTER,
    NUMBER_FORMAT, UNSUPPORTED_OPERATION, CONCURRENT_MODIFICATION, NO_SUCH_ELEMENT, INPUT_MISMATCH,
];

impl ExceptionClass {
    /// Whether this is `other`, or a subclass of it.
    pub fn is_a(&self, other: &Self) -> bool {
        self == other || self.parent.is_some_and(|parent| parent.is_a(other))
    }

    /// Whether a method must catch or declare it.
    pub(crate) fn is_checked(&self) -> bool {
        self.is_a(EXCEPTION) && !self.is_a(RUNTIME)
    }

    /// An exception of this class, explained in our own words.
    pub(crate) fn because(&'static self, cause: impl ToString) -> Thrown {
        let cause = Some(cause.to_string());
        Thrown { class: self, cause, message: Message::Unknown, needs_input: false }
    }

    /// An exception of this class, explained by the message that Java gives it.
    pub(crate) fn saying(&'static self, message: impl ToString) -> Thrown {
        self.because(message.to_string()).with_message(message)
    }

    /// An exception of this class for an `index` outside something of this `length`.
    pub(crate) fn bad_index(&'static self, index: i32, length: usize) -> Thrown {
        self.because(format!("index {index} is out of bounds for length {length}"))
    }

    /// As [`Self::bad_index`], with the message that Java gives for an array or an `ArrayList`.
    pub(crate) fn bad_element(&'static self, index: i32, length: usize) -> Thrown {
        let message = format!("Index {index} out of bounds for length {length}");
        self.bad_index(index, length).with_message(message)
    }

    /// The range from `start` up to `end`. Throws this class unless it lies within `length`.
    pub(crate) fn check_range(
        &'static self,
        start: i64,
        end: i64,
        length: usize,
    ) -> Result<Range<usize>, Thrown> {
        if 0 <= start && start <= end && end <= length as i64 {
            return Ok(start as usize..end as usize);
        }
        Err(self.because(format!("{start} to {end} is out of bounds for length {length}")))
    }
}

/// An exception, which is being thrown or is held in a variable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thrown {
    /// Its class.
    pub class: &'static ExceptionClass,
    /// What the user is told if it ends the program.
    pub(crate) cause: Option<String>,
    /// What `getMessage` gives the program.
    pub(crate) message: Message,
    /// Whether it was thrown because the input ran out.
    pub needs_input: bool,
}

/// What `getMessage` gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    Null,
    Text(String),
    /// It differs between versions of Java, or we do not know it.
    Unknown,
}

impl Thrown {
    /// Sets what `getMessage` gives.
    pub(crate) fn with_message(self, message: impl ToString) -> Self {
        Self { message: Message::Text(message.to_string()), ..self }
    }

    /// Makes `getMessage` give `null`.
    pub(crate) fn without_message(self) -> Self {
        Self { message: Message::Null, ..self }
    }

    /// The exception for an integer divided by zero.
    pub(crate) fn division_by_zero() -> Self {
        ARITHMETIC.saying("/ by zero")
    }
}

impl fmt::Display for Thrown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cause {
            Some(cause) => write!(f, "{}: {cause}", self.class.name),
            None => f.write_str(self.class.name),
        }
    }
}
