use std::fmt;

use crate::{Squares, Twisty};

/// Why a picture cannot have some size.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A [`Twisty`] cannot have this length.
    #[error("the length must be from 1 to {max}, not {0}", max = Twisty::MAX_LENGTH)]
    Length(usize),
    /// A [`Twisty`] of this length cannot have this width.
    #[error("the width must be from 1 to the length, {length}, not {width}")]
    Width {
        /// The length asked for.
        length: usize,
        /// The width asked for.
        width: usize,
    },
    /// [`Squares`] cannot have this size.
    #[error("the size must be from 1 to {max}, not {0}", max = Squares::MAX_SIZE)]
    Size(usize),
}

/// Writes the message, since this is what `main` prints when `?` ends it.
impl fmt::Debug for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
