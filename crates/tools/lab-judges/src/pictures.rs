#![doc = include_str!("../README.md")]

mod picture;
mod squares;
mod twisty;

pub use squares::JUDGE as SQUARES;
pub use twisty::JUDGE as TWISTY;
