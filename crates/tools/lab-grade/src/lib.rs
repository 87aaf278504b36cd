#![doc = include_str!("../README.md")]

mod args;
pub mod cli;
mod concern;
mod download;
mod export;
mod feedback;
mod folder;
mod gradebook;
mod judging;
mod names;
mod page;
mod results;
mod sheet;
mod statistics;
mod summary;
