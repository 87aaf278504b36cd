#![doc = include_str!("../README.md")]

mod category;
mod die;
mod generator;
mod roll;

pub use category::{Category, FullHouseRule};
pub use die::{Die, DieError};
pub use generator::Generator;
pub use roll::{Roll, RollError};
