#![doc = include_str!("../README.md")]

pub mod ids;
mod judges;
mod labs;
mod variant;
mod verdicts;

pub use guess_play::Rules;
pub use guess_replies::Phrases;
pub use judges::{CLASSIC, SIMPLE};
pub use labs::{judge_classic, judge_simple};
