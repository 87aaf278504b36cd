#![doc = include_str!("../README.md")]

mod check;
mod library;
mod program;
mod run;
mod syntax;
mod values;

pub use program::Program;
pub use run::{
    Address, Call, Event, Listener, Memory, Origin, RunOptions, Standing, StepKind, Variable,
};
pub use syntax::is_well_formed;
pub use values::{
    Cutoff, DEFAULT_STEPS, Error, ErrorKind, Handle, Heap, Limit, ObjectSnapshot, Result, Snapshot,
    Span, Type, Value, Work, decimal, escaped, exceptions,
};
