//! Works out what chance can explain in a guessing game, for a range of any size.
//!
//! A [`Sample`] tells what many secrets prove, and [`chance`] how often a lucky event must repeat.
//! `docs/developers/chance.md` derives the thresholds.

pub(crate) mod chance;
mod sample;
mod span;

pub(crate) use sample::Sample;
pub(crate) use span::Span;
