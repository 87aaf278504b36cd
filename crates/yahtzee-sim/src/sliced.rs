#![doc = include_str!("../README.md")]

mod bits;
mod categories;
mod chunk;
mod counts;
mod dice;
mod streams;
#[cfg(test)]
mod tests;

pub use chunk::roll_chunk;
pub use counts::Counts;
