use std::fmt;

use crate::Generator;

/// A fair die, with faces numbered from 1. The default has six.
///
/// ```
/// use dice_core::{Die, Generator};
///
/// let value = Die::new(20)?.roll(&mut Generator::new());
/// assert!((1..=20).contains(&value));
/// # Ok::<(), dice_core::DieError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Die {
    faces: u32,
}

/// Why a [`Die`] could not be made.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DieError {
    /// The number of faces was 0.
    #[error("a die needs at least one face")]
    NoFaces,
}

/// Writes the message, since this is what `main` prints when `?` ends it.
impl fmt::Debug for DieError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Die {
    /// Makes a die with this many faces. It needs at least one. `Die::default()` is an ordinary die.
    pub fn new(faces: u32) -> Result<Self, DieError> {
        match faces {
            0 => Err(DieError::NoFaces),
            _ => Ok(Self { faces }),
        }
    }

    /// How many faces it has, which is also the highest that it can show.
    pub fn faces(self) -> u32 {
        self.faces
    }

    /// Throws it, and returns the face that came up. Pass the same generator for every throw.
    ///
    /// ```
    /// use dice_core::{Die, Generator};
    ///
    /// let mut generator = Generator::new();
    /// let die = Die::default();
    /// let total = die.roll(&mut generator) + die.roll(&mut generator);
    /// assert!((2..=12).contains(&total));
    /// ```
    pub fn roll(self, generator: &mut Generator) -> u32 {
        generator.between(1, self.faces.into()) as u32
    }
}

impl Default for Die {
    fn default() -> Self {
        Self { faces: 6 }
    }
}
