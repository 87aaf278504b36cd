//! Tests of the public interface.

mod generator;
mod odds;
mod rolls;
