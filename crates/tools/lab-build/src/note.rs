//! Remarks that fail nothing.

use std::fmt::Display;

/// A remark on a submission. Its kind decides who sees it, and what it means for a grade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// What sort of remark it is.
    pub kind: NoteKind,
    /// What it says. Advice about options is not part of this: the report adds that, by kind.
    pub text: String,
}

/// The sorts of [`Note`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteKind {
    /// It only informs.
    Remark,
    /// A check passed on something that was not shown, so staff should read the program.
    NeedsReview,
    /// A check passed on too few runs to be sure, and thorough judging would make more.
    TooFewRuns,
    /// The submission has several programs, and one of them was chosen.
    ChosenProgram,
    /// The program reads a console, and was given pipes.
    NeedsConsole,
    /// The program asks for something that confinement denies.
    MayBeDenied,
    /// The installed language refuses source that a newer one may take.
    MayNeedNewerTools,
    /// A file was left out for its size.
    TooLarge,
}

impl NoteKind {
    /// Whether such a note only says why a program may have failed, and so is needless if it passes.
    pub fn explains_a_failure(self) -> bool {
        matches!(self, Self::NeedsConsole | Self::MayBeDenied | Self::MayNeedNewerTools)
    }
}

/// Who reads a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Whoever runs the checker, and so can give it other options.
    Staff,
    /// A student who is handed the report.
    Student,
}

impl Note {
    /// Makes a note of this `kind`.
    pub fn new(kind: NoteKind, text: impl ToString) -> Self {
        Self { kind, text: text.to_string() }
    }

    /// Makes a note that only informs.
    pub fn remark(text: impl ToString) -> Self {
        Self::new(NoteKind::Remark, text)
    }

    /// Makes the note that one file was `used`, and the `other` passed over.
    pub(crate) fn used_instead_of(used: impl Display, other: impl Display) -> Self {
        Self::remark(format!("{used} was used, and not {other}."))
    }

    /// Makes a note that asks staff to read the program.
    pub fn needs_review(text: impl ToString) -> Self {
        Self::new(NoteKind::NeedsReview, text)
    }

    /// Whether `audience` is shown this note.
    pub fn is_for(&self, audience: Audience) -> bool {
        audience == Audience::Staff || self.kind != NoteKind::NeedsReview
    }
}
