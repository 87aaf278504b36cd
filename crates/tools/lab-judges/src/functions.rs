//! Calls the functions that a handout names, and judges what they print and return.
//!
//! A *harness* is a program in the student's language that is built with the submission. It calls
//! one function in each launch, and judges nothing. Its command line is `first` or `second`, the
//! function's name, and then the arguments, or `--rolls` for every roll of five dice from `1 1 1 1 1`
//! to `6 6 6 6 6`. After whatever the function prints come a line break, `@@labs` and one of these:
//!
//! | report | meaning |
//! |---|---|
//! | `returned VALUE` | what came back; with `--rolls`, 7,776 values with spaces between them |
//! | `threw N TEXT` | call number `N`, counted from 0, ended in this exception or panic |
//! | `missing` | the program has no function of that name, letter case and underscores aside |
//! | `too-few` | it has fewer parameters than the handout gives it |
//! | `unfit` | it is there, but the harness does not know how to call it. That fails nothing |
//!
//! If a function fails at the `first` try, it gets a `second`, in case it needs something that the
//! rest of the program sets up. Java then runs `main` first, up to its first read or its end. Python
//! passes tuples, if it has not seen what the program passes. Rust says `unfit` if there are statics
//! that `main` could have set.

mod call;
mod check;
mod function;
mod guess;
mod harness;
mod typing;
mod yahtzee;

pub use check::{FUNCTIONS, Functions, LANGUAGES};

/// Each lab that names functions.
pub const LABS: [&Functions; 3] = [&guess::FUNCTIONS, &yahtzee::FUNCTIONS, &typing::FUNCTIONS];
