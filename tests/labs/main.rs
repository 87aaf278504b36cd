//! `labs` as a user runs it, a module a subcommand.

mod check;
#[cfg(all(unix, feature = "trace"))]
mod docs;
mod every_command;
mod guess;
mod handout;
mod patterns;
mod support;
#[cfg(feature = "trace")]
mod trace;
mod typing;
mod yahtzee;
