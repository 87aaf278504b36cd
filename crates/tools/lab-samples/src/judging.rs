#![doc = include_str!("../README.md")]

mod chance;
mod evidence;
mod impostors;
mod judge;
mod manner;
mod play;
mod sampling;
mod wording;

pub use evidence::ARGUMENTS_LEAD;
pub use impostors::{Impostor, find_weak_checks};
pub use judge::{BuiltProgram, Judged, JudgedCheck, judge};
