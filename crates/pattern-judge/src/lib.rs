#![doc = include_str!("../README.md")]

mod picture;
mod squares;
mod twisty;

pub use squares::HANDOUT as SQUARES;
pub use twisty::HANDOUT as TWISTY;
