//! Judges Twisty and Squares, the two labs that draw a picture, against the crate `patterns`.

mod picture;
mod squares;
mod twisty;

pub use squares::JUDGE as SQUARES;
pub use twisty::JUDGE as TWISTY;
