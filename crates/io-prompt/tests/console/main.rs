//! Tests of the public interface.

mod answers;
mod questions;
mod stdio;
