//! It judges the two labs that draw a picture, Twisty and Squares,
//! against the pictures of the crate `patterns`.

mod picture;
mod squares;
mod twisty;

pub use squares::JUDGE as SQUARES;
pub use twisty::JUDGE as TWISTY;
