#![doc = include_str!("../README.md")]

mod conversation;
mod enter;
mod fake;
mod findings;
mod opening;
mod program;
mod subject;
mod transcript;

pub use conversation::Conversation;
pub use fake::Fake;
pub use findings::{CheckId, Failure, Findings, Verdict};
pub use lab_build::Language;
pub use lab_process::{Pace, ProcessError, Reply, State};
pub use opening::{Attempt, is_yes_or_no_question};
pub use program::{Exchange, Program};
pub use subject::Subject;
pub use transcript::Transcript;
