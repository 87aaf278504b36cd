#![doc = include_str!("../README.md")]

pub mod causes;
mod conversation;
mod enter;
mod findings;
mod judge;
mod opening;
mod program;
mod referee;
mod subject;
pub mod testing;
mod transcript;

pub use conversation::Conversation;
pub use findings::{CheckId, Failure, Findings, Verdict};
pub use judge::{Judge, JudgeOptions, Refusal, texts};
pub use lab_build::{Note, NoteKind};
pub use lab_code::Trap;
pub use lab_file::Variant;
pub use lab_process::{Cause, Oddity, Pace, ProcessError, Reply, State};
pub use opening::{Attempt, NAME, is_yes_or_no_question, last_sentence};
pub use program::{Exchange, Program};
pub use referee::{Referee, TwoWays};
pub use subject::Subject;
pub use testing::Fake;
pub use transcript::Transcript;
