#![doc = include_str!("../README.md")]

mod handouts;
pub mod ids;
mod labs;
mod verdicts;

pub use guess_play::Rules;
pub use guess_replies::Phrases;
pub use handouts::{CLASSIC, SIMPLE};
pub use labs::{judge_classic, judge_simple};
