#![doc = include_str!("../README.md")]

mod category;
mod chance;
mod die;
mod generator;
mod odds;
mod roll;
mod sampling;

pub use category::{Category, FullHouseRule};
pub use chance::Chance;
pub use die::{Die, DieError};
pub use generator::Generator;
pub use odds::{Keep, Throws};
pub use roll::{Roll, RollError};
pub use sampling::{Z_95, confidence_interval, standard_error};
