//! One press of a key.

use std::time::Instant;

use unicode_normalization::UnicodeNormalization;

use crate::cli::keys;

/// One key that was pressed, with any accents that followed it.
pub(super) struct Stroke {
    pub(super) wanted: String,
    pub(super) typed: String,
    /// When its last part was pressed.
    pub(super) time: Instant,
    pub(super) preceding: Preceding,
}

/// What came just before a stroke.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Preceding {
    /// A right key, at this time.
    RightKey(Instant),
    /// A wrong key of the same word, so the typist may be out of step with that word.
    WrongKey,
    /// Nothing, erasing, or a space that came too soon.
    Nothing,
}

impl Stroke {
    /// Whether it was the key that was wanted.
    pub(super) fn is_right(&self) -> bool {
        keys::plain(&self.typed) == self.wanted
    }

    /// Whether it is only the first part of the key that was wanted.
    pub(super) fn is_unfinished(&self) -> bool {
        let wanted: String = self.wanted.nfd().collect();
        let typed: String = self.typed.nfd().collect();
        wanted.starts_with(&typed) && wanted != typed
    }
}
