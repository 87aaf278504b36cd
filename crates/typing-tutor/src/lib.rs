#![doc = include_str!("../README.md")]

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod dialogue;
mod heading;
mod lesson;
mod plural;
mod report;

pub use dialogue::{print_heading, run_lesson, run_tutorial};
pub use heading::heading;
pub use io_prompt::{Console, PromptError};
pub use lesson::{Lesson, LessonError};
pub use report::Report;
