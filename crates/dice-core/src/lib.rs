#![doc = include_str!("../README.md")]

mod category;
mod chance;
mod die;
mod generator;
mod odds;
mod roll;

pub use category::{Category, CategoryError, FullHouseRule};
pub use chance::Chance;
pub use die::{Die, DieError};
pub use generator::Generator;
pub use odds::{Keep, Throws};
pub use roll::{Roll, RollError};
