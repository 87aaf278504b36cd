//! Judging the evidence. Everything here is a pure function of it.

pub(crate) mod again;
mod complaints;
pub(crate) mod hints;
pub(crate) mod intro;
pub(crate) mod junk;
pub(crate) mod limit;
pub(crate) mod secrets;
pub(crate) mod tries;
