//! Java's types and values, its operators, and the heap in which arrays and objects live. The
//! errors and limits that all the other modules share are here too.

pub mod decimal;
mod error;
pub mod exceptions;
mod heap;
mod limits;
mod operators;
mod snapshot;
mod types;
mod value;

pub(crate) use error::Culprit;
pub use error::{Cutoff, Error, ErrorKind, Result, Span};
pub(crate) use exceptions::{ExceptionClass, Message, Thrown};
pub use heap::Heap;
pub(crate) use heap::{Layout, Object};
pub use limits::{DEFAULT_STEPS, Limit, Work};
pub(crate) use operators::{Arithmetic, Comparison, Operator, UnaryOperator};
pub use snapshot::{ObjectSnapshot, Snapshot, escaped};
pub(crate) use types::Tool;
pub use types::Type;
pub(crate) use value::JavaString;
pub use value::{Handle, Value};

/// Converts each item, and stops at the first error.
///
/// The list has no room to spare. `collect` would leave room for four, and in a tree most lists hold one.
pub(crate) fn try_map<T, U>(
    items: &[T],
    mut convert: impl FnMut(&T) -> Result<U>,
) -> Result<Vec<U>> {
    let mut converted = Vec::with_capacity(items.len());
    for item in items {
        converted.push(convert(item)?);
    }
    Ok(converted)
}
