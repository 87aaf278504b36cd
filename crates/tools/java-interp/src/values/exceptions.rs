//! The classes of exception that a program can meet, and an exception of one of them.
#![expect(missing_docs, reason = "each constant is the Java class that it names")]

use std::fmt;

/// A class of exception.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Exception {
    pub package: &'static str,
    pub name: &'static str,
    pub(crate) parent: Option<&'static Exception>,
}

const fn lang(name: &'static str, parent: &'static Exception) -> Exception {
    Exception { package: "java.lang", name, parent: Some(parent) }
}

const fn util(name: &'static str, parent: &'static Exception) -> Exception {
    Exception { package: "java.util", ..lang(name, parent) }
}

const fn io(name: &'static str, parent: &'static Exception) -> Exception {
    Exception { package: "java.io", ..lang(name, parent) }
}

const fn root(name: &'static str) -> Exception {
    Exception { package: "java.lang", name, parent: None }
}

pub const EXCEPTION: &Exception = &root("Exception");
pub const INTERRUPTED: &Exception = &lang("InterruptedException", EXCEPTION);
pub const IO: &Exception = &io("IOException", EXCEPTION);
pub const FILE_NOT_FOUND: &Exception = &io("FileNotFoundException", IO);
pub const RUNTIME: &Exception = &lang("RuntimeException", EXCEPTION);
pub const ARITHMETIC: &Exception = &lang("ArithmeticException", RUNTIME);
pub const ARRAY_STORE: &Exception = &lang("ArrayStoreException", RUNTIME);
pub const CLASS_CAST: &Exception = &lang("ClassCastException", RUNTIME);
pub const ILLEGAL_ARGUMENT: &Exception = &lang("IllegalArgumentException", RUNTIME);
pub const ILLEGAL_STATE: &Exception = &lang("IllegalStateException", RUNTIME);
pub const INDEX: &Exception = &lang("IndexOutOfBoundsException", RUNTIME);
pub const ARRAY_INDEX: &Exception = &lang("ArrayIndexOutOfBoundsException", INDEX);
pub const STRING_INDEX: &Exception = &lang("StringIndexOutOfBoundsException", INDEX);
pub const NEGATIVE_SIZE: &Exception = &lang("NegativeArraySizeException", RUNTIME);
pub const NULL_POINTER: &Exception = &lang("NullPointerException", RUNTIME);
pub const NUMBER_FORMAT: &Exception = &lang("NumberFormatException", ILLEGAL_ARGUMENT);
pub const UNSUPPORTED_OPERATION: &Exception = &lang("UnsupportedOperationException", RUNTIME);
pub const CONCURRENT_MODIFICATION: &Exception = &util("ConcurrentModificationException", RUNTIME);
pub const NO_SUCH_ELEMENT: &Exception = &util("NoSuchElementException", RUNTIME);
pub const INPUT_MISMATCH: &Exception = &util("InputMismatchException", NO_SUCH_ELEMENT);

pub const FORMAT_CODE_POINT: &Exception =
    &util("IllegalFormatCodePointException", ILLEGAL_ARGUMENT);
pub const FORMAT_CONVERSION: &Exception =
    &util("IllegalFormatConversionException", ILLEGAL_ARGUMENT);
pub const FORMAT_ARGUMENT: &Exception = &util("MissingFormatArgumentException", ILLEGAL_ARGUMENT);
pub const INITIALIZER: &Exception = &root("ExceptionInInitializerError");
pub const STACK_OVERFLOW: &Exception = &root("StackOverflowError");

/// The classes that a program may name, and so make, catch and declare.
#[rustfmt::skip]
pub const NAMEABLE: [&Exception; 20] = [
    EXCEPTION, INTERRUPTED, IO, FILE_NOT_FOUND, RUNTIME, ARITHMETIC, ARRAY_STORE, CLASS_CAST,
    ILLEGAL_ARGUMENT, ILLEGAL_STATE, INDEX, ARRAY_INDEX, STRING_INDEX, NEGATIVE_SIZE, NULL_POINTER,
    NUMBER_FORMAT, UNSUPPORTED_OPERATION, CONCURRENT_MODIFICATION, NO_SUCH_ELEMENT, INPUT_MISMATCH,
];

impl Exception {
    /// Whether this is `other`, or a subclass of it.
    pub fn is_a(&self, other: &Self) -> bool {
        self == other || self.parent.is_some_and(|parent| parent.is_a(other))
    }

    /// Whether a method must catch or declare it.
    pub fn is_checked(&self) -> bool {
        self.is_a(EXCEPTION) && !self.is_a(RUNTIME)
    }

    /// An exception of this class, explained in our own words.
    pub fn because(&'static self, cause: impl ToString) -> Thrown {
        Thrown {
            class: self,
            cause: Some(cause.to_string()),
            message: Message::Unknown,
            needs_input: false,
        }
    }

    /// An exception of this class, explained by the message that Java gives it.
    pub fn saying(&'static self, message: impl ToString) -> Thrown {
        self.because(message.to_string()).with_message(message)
    }
}

/// An exception, which may be on its way up or held in a variable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thrown {
    pub class: &'static Exception,
    /// What the user is told if it ends the program.
    pub cause: Option<String>,
    /// What the program sees.
    pub message: Message,
    /// Whether more input would have spared it.
    pub needs_input: bool,
}

/// What `getMessage` gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Null,
    Text(String),
    /// It differs between versions of Java, or we do not know it.
    Unknown,
}

impl Thrown {
    /// Sets what `getMessage` gives.
    pub fn with_message(self, message: impl ToString) -> Self {
        Self { message: Message::Text(message.to_string()), ..self }
    }

    /// Makes `getMessage` give `null`.
    pub fn without_message(self) -> Self {
        Self { message: Message::Null, ..self }
    }

    /// The exception for an integer divided by zero.
    pub fn division_by_zero() -> Self {
        ARITHMETIC.saying("/ by zero")
    }

    /// The exception of this `class` for a bad index into an array or list.
    pub fn bad_index(class: &'static Exception, index: i32, length: usize) -> Self {
        class
            .because(format!("index {index} is out of bounds for length {length}"))
            .with_message(format!("Index {index} out of bounds for length {length}"))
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
