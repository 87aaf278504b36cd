#![doc = include_str!("../README.md")]

pub mod decimal;
mod error;
pub mod exceptions;
mod heap;
mod limits;
mod lists;
mod operators;
mod snapshot;
mod types;
mod value;

pub use error::{Culprit, Cutoff, Error, ErrorKind, Result, Span};
pub use exceptions::{Exception, Message, Thrown};
pub use heap::{Heap, Layout, Object};
pub use limits::{DEFAULT_STEPS, Limit, Work};
pub use lists::try_map;
pub use operators::{Arithmetic, Bitwise, Comparison, Operator, Shift, UnaryOperator};
pub use snapshot::{ObjectSnapshot, Snapshot, escaped};
pub use types::{Tool, Type};
pub use value::{Handle, Text, Value};
