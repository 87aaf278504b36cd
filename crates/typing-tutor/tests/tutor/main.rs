//! Tests of the public interface and of the binary.

mod dialogue;
#[cfg(all(feature = "cli", target_os = "linux"))]
mod terminal;
