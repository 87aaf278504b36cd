//! Java's own rules for values: types, operators, text and the library. Both the checker, which
//! folds constants, and the interpreter use them.

mod characters;
mod decimal;
mod format;
mod library;
mod numbers;
mod operators;
mod scanner;
mod strings;
mod types;
mod value;

pub(crate) use format::Format;
pub(crate) use library::{Method, constant, methods, miscased};
pub(crate) use operators::{Operator, UnaryOperator};
pub(crate) use scanner::{Input, ScannerMethod};
pub(crate) use types::Type;
pub(crate) use value::{Array, Value};
