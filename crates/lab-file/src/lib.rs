#![doc = include_str!("../README.md")]

mod variant;

pub use variant::Variant;
