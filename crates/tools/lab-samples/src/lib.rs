#![doc = include_str!("../README.md")]

mod judging;
mod matching;
mod recording;
#[cfg(test)]
mod testing;

pub use judging::{BuiltProgram, SampleVerdicts, find_weak_checks, judge};
pub use recording::{Draft, Header, RecordError, Recorder, User, draw_inputs};
