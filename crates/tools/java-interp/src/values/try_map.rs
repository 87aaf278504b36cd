//! Converts one list of a tree's nodes into another.

use crate::values::error::Result;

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
