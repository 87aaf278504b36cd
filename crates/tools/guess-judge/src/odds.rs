//! It works out what chance can explain in a guessing game, for a range of any
//! size: what a [`Sample`] of secrets proves, and in [`chance`] how often a lucky event must repeat. It plays no program.

pub(crate) mod chance;
mod sample;
mod span;

pub(crate) use sample::Sample;
pub(crate) use span::Span;
