#![doc = include_str!("../README.md")]

mod checks;
mod copy;
mod fence;
mod handout;
mod mark;
mod markdown;
mod mistake;
mod number;
mod points;
mod rule;
mod sample_run;
mod script;
mod settings;
mod students_file;
mod typography;
mod variant;

pub use checks::Check;
pub use copy::fence_around;
pub use handout::{Handout, MOST_BYTES, MOST_RUNS, USUAL_NAME};
pub use mark::{Mark, Value};
pub use mistake::Mistake;
pub use number::Number;
pub use points::Points;
pub use rule::{RuleCheck, state_rules};
pub use sample_run::{Input, Line, Piece, Sample, SampleRun, Step};
pub use script::{NO_ANSWER, check_storable, read_marked_line};
pub use settings::{SECONDS, Settings};
pub use students_file::ForStudents;
pub use toml::Spanned;
pub use typography::straighten;
pub use variant::Variant;
