//! What is made of one rule.

use std::fmt::Display;

/// How a program stands with one rule.
#[derive(Clone, Debug, PartialEq)]
pub enum Ruling {
    /// The program keeps to it.
    Kept,
    /// It does not. This says what the task asks for, and shows where the code differs.
    Broken(String),
    /// Nothing breaks it, but the program is still the starter.
    NotBegun,
    /// The source cannot settle it. This says why, and asks for a look.
    NeedsALook(String),
    /// It is not meant for the program's language. This says which it is for.
    OtherLanguage(String),
}

impl Ruling {
    /// Makes the ruling that asks for a look, for this `reason`.
    pub(super) fn look(reason: impl Display) -> Self {
        Self::NeedsALook(format!("{reason}, so check by eye"))
    }

    /// Joins the rulings on a rule's `parts`. Any that is broken outweighs those that need a look.
    pub(super) fn of_all(parts: Vec<Self>) -> Self {
        let mut faults = Vec::new();
        let mut first_other = None;
        for part in parts {
            match part {
                Self::Kept => {}
                Self::Broken(fault) => faults.push(fault),
                other => first_other = first_other.or(Some(other)),
            }
        }
        if faults.is_empty() {
            first_other.unwrap_or(Self::Kept)
        } else {
            Self::Broken(faults.join("\n\n"))
        }
    }
}
