//! What a program leaves to luck.

use lab_code::c::UnsetVariable;

/// The ways in which a program's answers may change from one launch to the next.
#[derive(Clone, Debug, Default)]
pub struct Luck {
    /// The local variables and members of C or C++ that are declared without a value.
    pub variables: Vec<UnsetVariable>,
    /// Whether it is Python that may go through a set.
    pub has_sets: bool,
}
