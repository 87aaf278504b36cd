//! Tests of the public interface and of the binary.

mod sampling;
mod simulation;
