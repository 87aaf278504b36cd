#![doc = include_str!("../README.md")]

mod judging;
mod matching;
mod recording;

pub use judging::{BuiltProgram, find_weak_checks, judge};
pub use recording::{Draft, Header, RecordError, Recorder, User, draw_inputs};
