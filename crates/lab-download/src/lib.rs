#![doc = include_str!("../README.md")]

mod site;
mod student;

pub use site::Site;
pub use student::Student;
