//! Makes the lists that a program's trees are full of.

use crate::values::Result;

/// What `convert` makes of each item, or its first error.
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
