#![doc = include_str!("../README.md")]

pub mod c;
mod code;
mod grammar;
mod imports;
pub mod java;
mod language;
mod main_function;
mod program;
pub mod python;
pub mod rules;
pub mod rust;
mod tokens;
mod trap;
mod visits;

pub use code::Code;
pub use language::{Language, extension, is_header, is_source};
pub use program::{File, Program};
pub use trap::Trap;
