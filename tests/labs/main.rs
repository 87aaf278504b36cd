//! `labs` as a user runs it. The first group of modules are helpers, and the second has the tests.

mod course;
mod desk;
mod report;
mod student;
mod support;
mod tools;

mod check;
#[cfg(all(unix, feature = "grade", feature = "trace"))]
mod docs;
mod every_command;
#[cfg(feature = "grade")]
mod grade;
mod guess;
mod handout;
mod new;
mod patterns;
#[cfg(feature = "trace")]
mod trace;
mod typing;
mod yahtzee;
