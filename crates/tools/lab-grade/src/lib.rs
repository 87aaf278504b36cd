#![doc = include_str!("../README.md")]

mod args;
pub mod cli;
mod concern;
mod export;
mod feedback;
mod folder;
mod judging;
mod names;
mod page;
mod results;
mod sheet;
mod summary;
mod tally;
