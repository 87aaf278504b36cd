//! `labs` as a user runs it, a module a subcommand.

mod check;
#[cfg(all(unix, feature = "grade", feature = "trace"))]
mod docs;
mod every_command;
mod functions;
mod guess;
mod handout;
mod new;
mod patterns;
mod student;
mod support;
#[cfg(feature = "trace")]
mod trace;
mod typing;
mod watch;
mod yahtzee;
