//! Tests of the public interface.

mod answers;
mod stdio;
