use std::fmt;

use crate::{Grid, SizeError};

/// Two strands twisted round each other: `width` rows of `length` characters.
///
/// ```
/// let twisty = patterns::Twisty::new(6, 3)?;
/// assert_eq!(twisty.to_string(), "# /\\ #\n #  \\ \n/ ## \\");
/// # Ok::<(), patterns::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Twisty {
    length: usize,
    width: usize,
}

impl Twisty {
    /// The greatest length: the columns of a classic terminal.
    pub const MAX_LENGTH: usize = 80;

    /// Makes a twisty of this size. It needs 1 ≤ `width` ≤ `length` ≤ 80.
    pub fn new(length: usize, width: usize) -> Result<Self, SizeError> {
        if !(1..=Self::MAX_LENGTH).contains(&length) {
            Err(SizeError::Length(length))
        } else if !(1..=length).contains(&width) {
            Err(SizeError::Width { length, width })
        } else {
            Ok(Self { length, width })
        }
    }

    /// How many characters each row has.
    pub fn length(self) -> usize {
        self.length
    }

    /// How many rows it has. The ribbon runs across the screen, so its width is its height.
    pub fn width(self) -> usize {
        self.width
    }

    /// The picture is a row of square crosses, in which the strands take turns to fall.
    fn cell(self, row: usize, column: usize) -> char {
        let cross = column / self.width;
        let offset = column % self.width;
        let (falling, rising) = if cross.is_multiple_of(2) { ('#', '/') } else { ('\\', '#') };
        if offset == row {
            falling
        } else if offset == self.width - 1 - row {
            rising
        } else {
            ' '
        }
    }
}

impl fmt::Display for Twisty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Grid::new(self.width, self.length, |row, column| self.cell(row, column)).fmt(f)
    }
}
