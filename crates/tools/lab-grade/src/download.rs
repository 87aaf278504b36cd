#![doc = include_str!("../README.md")]

mod blackboard;
mod brightspace;
mod canvas;
mod download;
mod entry;
mod error;
mod item;
mod layout;
mod listing;
mod moodle;
mod names;
mod plain;
mod site;
mod student;
mod submission;
mod suffix;
mod unpack;

pub use download::Download;
pub use error::{DownloadError, UnpackError};
pub use site::Site;
pub use student::Student;
pub use unpack::Unpacked;
