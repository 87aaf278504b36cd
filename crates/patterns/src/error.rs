use std::fmt;

/// Why a picture cannot have some size.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A [`Twisty`](crate::Twisty) cannot have this length.
    #[error("the length must be from 1 to 80, not {0}")]
    Length(usize),
    /// A [`Twisty`](crate::Twisty) of this length cannot have this width.
    #[error("the width must be from 1 to the length, {length}, not {width}")]
    Width {
        /// The length asked for.
        length: usize,
        /// The width asked for.
        width: usize,
    },
    /// [`Squares`](crate::Squares) cannot have this size.
    #[error("the size must be from 1 to 9, not {0}")]
    Size(usize),
}

/// Writes the message, since this is what `main` prints when `?` ends it.
impl fmt::Debug for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
