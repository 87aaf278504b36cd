#![doc = include_str!("../README.md")]

mod functions;
mod pictures;
mod typing;
mod yahtzee;

pub use functions::{FUNCTIONS, Functions, LABS, LANGUAGES};
pub use pictures::{SQUARES, TWISTY};
pub use typing::JUDGE as TYPING;
pub use yahtzee::JUDGE as YAHTZEE;
