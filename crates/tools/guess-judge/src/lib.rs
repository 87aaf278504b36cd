#![doc = include_str!("../README.md")]

pub mod ids;
mod judges;
mod labs;
mod odds;
mod play;
mod replies;
mod variant;
mod verdicts;

pub use judges::{CLASSIC, SIMPLE};
pub use labs::{judge_classic, judge_simple};
pub use replies::{Message, Phrases, Reader, Side};

pub use crate::play::Rules;
