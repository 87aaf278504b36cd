#![doc = include_str!("../README.md")]

pub mod chance;
mod sample;
mod span;

pub use sample::Sample;
pub use span::Span;
