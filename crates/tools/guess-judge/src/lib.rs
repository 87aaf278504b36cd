#![doc = include_str!("../README.md")]

mod judges;
mod judging;
mod odds;
mod play;
mod replies;
#[cfg(test)]
mod tests;
mod validate;
mod verdicts;

pub use judges::{CLASSIC, SIMPLE};
pub use replies::{Side, is_misleading};
