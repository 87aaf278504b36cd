use std::fmt;

use crate::{Grid, SizeError};

/// Concentric squares of digits, from 1 in the middle to `size` at the edge.
///
/// ```
/// assert_eq!(patterns::Squares::new(2)?.to_string(), "222\n212\n222");
/// # Ok::<(), patterns::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Squares {
    size: usize,
}

impl Squares {
    /// The greatest size, since each ring is drawn with a single digit.
    pub const MAX_SIZE: usize = 9;

    /// Makes the picture whose outermost digit is `size`, which must be from 1 to 9.
    pub fn new(size: usize) -> Result<Self, SizeError> {
        match size {
            1..=Self::MAX_SIZE => Ok(Self { size }),
            _ => Err(SizeError::Size(size)),
        }
    }

    /// Gives the digit at a row and column: one more than the cell's distance from the middle.
    fn cell(self, row: usize, column: usize) -> char {
        let middle = self.size - 1;
        let distance = row.abs_diff(middle).max(column.abs_diff(middle));
        char::from(b'1' + distance as u8)
    }
}

impl fmt::Display for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = 2 * self.size - 1;
        Grid::new(side, side, |row, column| self.cell(row, column)).fmt(f)
    }
}
