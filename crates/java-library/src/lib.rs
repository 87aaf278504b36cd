#![doc = include_str!("../README.md")]
#![expect(missing_docs, reason = "the items are named after Java's")]

mod characters;
mod format;
mod library;
mod numbers;
mod scanner;
mod strings;

pub use format::Format;
pub use library::{Method, constant, methods, miscased};
pub use scanner::{Input, ScannerMethod};

fn thrown(class: &'static java_values::Exception, cause: impl ToString) -> java_values::Error {
    class.because(cause).into()
}
