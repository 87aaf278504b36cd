//! The bounds that keep every run short and small.

/// How many statements and tests may run, unless the user says otherwise.
pub const DEFAULT_STEPS: u64 = 100_000;

/// A limit on the size of something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Limit {
    /// The bytes of a source or input file.
    #[error("past the limit of 1 MiB of source")]
    Source,
    /// How deep statements, expressions or types stand inside each other.
    #[error("past the limit of 200 levels of nesting")]
    Nesting,
    /// The variables in scope, or the fields of a class.
    #[error("past the limit of 1,000 variables in scope")]
    Variables,
    /// The length of a string, array or list.
    #[error("past the limit of 100,000 elements in a string, array or list")]
    Elements,
    /// The digits of a `BigInteger`.
    #[error("past the limit of 3,000 digits in a BigInteger")]
    Digits,
    /// The bytes of a table.
    #[error("past the limit of 64 MiB of table")]
    Table,
    /// The cells of a table that is written out, empty ones too.
    #[error("past the limit of 20 million cells")]
    Cells,
    /// The [`Work`] of a run of the default number of steps.
    #[error("past the limit of work on long strings, arrays and expressions")]
    Work,
}

impl Limit {
    /// The most that is allowed.
    pub const fn most(self) -> usize {
        match self {
            Self::Source => 1 << 20,
            Self::Nesting => 200,
            Self::Variables => 1000,
            Self::Elements => 100_000,
            Self::Digits => 3000,
            Self::Table => 64 << 20,
            Self::Cells => 20_000_000,
            Self::Work => 200_000_000,
        }
    }

    /// Fails if `amount` is more than is allowed.
    pub fn check(self, amount: usize) -> Result<(), Self> {
        if amount > self.most() { Err(self) } else { Ok(()) }
    }
}

/// The work that a run may still do. A unit is about a byte made or read.
///
/// Counting steps is not enough, since one step can copy a long string thousands of times.
pub struct Work {
    left: u64,
}

impl Default for Work {
    fn default() -> Self {
        Self::for_steps(DEFAULT_STEPS)
    }
}

impl Work {
    /// The allowance for a run of so many steps. Fewer steps than the default get no less.
    pub fn for_steps(steps: u64) -> Self {
        let per_step = Limit::Work.most() as u64 / DEFAULT_STEPS;
        Self { left: steps.max(DEFAULT_STEPS).saturating_mul(per_step) }
    }

    /// Uses up `units`, and fails if there are not so many left.
    pub fn spend(&mut self, units: usize) -> Result<(), Limit> {
        self.left = self.left.checked_sub(units as u64).ok_or(Limit::Work)?;
        Ok(())
    }
}
