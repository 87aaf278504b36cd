//! The bounds that keep every run short and small.

use crate::error::{Result, TraceError};

pub(crate) const STEPS: u64 = 100_000;
pub(crate) const SOURCE: Limit = Limit(1 << 20, "1 MiB of source");
pub(crate) const NESTING: Limit = Limit(200, "200 levels of nesting");
pub(crate) const VARIABLES: Limit = Limit(1000, "1,000 variables in scope");
pub(crate) const ELEMENTS: Limit = Limit(100_000, "100,000 elements in a string or array");
pub(crate) const TABLE: Limit = Limit(64 << 20, "64 MiB of table");

#[derive(Clone, Copy)]
pub(crate) struct Limit(pub(crate) usize, &'static str);

impl Limit {
    pub(crate) fn check(self, amount: usize) -> Result<()> {
        if amount > self.0 { Err(self.error()) } else { Ok(()) }
    }

    pub(crate) fn error(self) -> TraceError {
        TraceError::new(format!("past the limit of {}", self.1))
    }
}

/// Counting steps is not enough, since one step can copy a long string thousands of times.
/// A unit of work is about a byte made or compared.
pub(crate) struct Work {
    left: u64,
}

impl Work {
    const PER_STEP: u64 = 2000;

    pub(crate) fn for_steps(steps: u64) -> Self {
        Self { left: steps.max(STEPS).saturating_mul(Self::PER_STEP) }
    }

    pub(crate) fn spend(&mut self, units: usize) -> Result<()> {
        let message = "past the limit of work on long strings, arrays and expressions";
        self.left = self.left.checked_sub(units as u64).ok_or_else(|| TraceError::new(message))?;
        Ok(())
    }
}
