//! One place where a file leaves its style.

/// A node that is written wrongly.
pub(super) struct Slip {
    /// Its place among the file's visits.
    pub(super) index: usize,
    /// What is wrong with it, in a clause.
    pub(super) fault: String,
}
