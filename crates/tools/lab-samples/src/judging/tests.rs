//! Sample runs against programs that are closures. A reply that ends its last line ends the program.

mod any_reply;
mod chance;
mod dialogue;
mod impostors;
mod numbers;
mod pictures;
mod support;
mod tables;
mod words;
