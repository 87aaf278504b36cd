#![doc = include_str!("../README.md")]

mod batches;
mod chunk;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod counts;
mod draws;
mod sampling;
mod simulation;
#[cfg(feature = "cli")]
mod sliced;
mod tally;

pub use dice_core::{Category, FullHouseRule, Generator, Roll};
pub use sampling::{confidence_interval, standard_error};
pub use simulation::{Simulation, SimulationError};
pub use tally::Tally;
