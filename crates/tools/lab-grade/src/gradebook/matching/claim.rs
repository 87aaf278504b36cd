//! The rows that one student of a download seems to have.

use crate::gradebook::index::Rows;

/// What one student's name and id say, before anyone else's are weighed against them.
pub(super) struct Claim {
    pub(super) rows: Rows,
    /// Whether the rows are a group's members. Otherwise at most one of them can be right.
    pub(super) is_group: bool,
    /// Why the rows may not be theirs, as a sentence.
    pub(super) doubt: Option<String>,
}

impl Claim {
    /// Makes the claim of one person, whom any of `rows` would fit.
    pub(super) fn of_one(rows: Rows) -> Self {
        Self { rows, is_group: false, doubt: None }
    }

    /// Makes the claim of a group, whose members have `rows`.
    pub(super) fn of_group(rows: Rows) -> Self {
        Self { rows, is_group: true, doubt: None }
    }

    /// Makes a claim to `rows` that a person must settle.
    pub(super) fn doubtful(rows: Rows, doubt: String) -> Self {
        Self { rows, is_group: false, doubt: Some(doubt) }
    }

    /// Makes the claim of work whose id leads to `rows`, which are for someone of another `name`.
    pub(super) fn with_other_name(rows: Rows, name: &str) -> Self {
        Self::doubtful(rows, format!("The gradebook's row with this id is for {name}."))
    }

    /// Adds a sentence of `advice` to its doubt.
    pub(super) fn with_advice(self, advice: &str) -> Self {
        Self { doubt: self.doubt.map(|doubt| format!("{doubt} {advice}")), ..self }
    }
}
