#![doc = include_str!("../README.md")]

mod game;
mod known;
mod labs;
mod message;
mod play;
mod rules;
mod sample;
mod span;
mod verdicts;
mod words;

pub use labs::{judge_classic, judge_simple};
pub use rules::{Rules, ids};
