//! Playing a program to gather evidence. Nothing here gives a verdict.

pub(crate) mod answers;
pub(crate) mod junk;
mod long_game;
pub(crate) mod player;
pub(crate) mod refusals;
pub(crate) mod run;
pub(crate) mod secrets;
pub(crate) mod strategy;
pub(crate) mod study;
