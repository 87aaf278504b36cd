#![doc = include_str!("../README.md")]

mod clause;
mod contrast;
mod draft;
mod draw;
mod drawings;
mod joined;
mod launch;
mod numbers;
mod recorder;
mod reply;
mod script;
mod synonyms;
mod words;
mod write;

pub use draft::{Draft, Header};
pub use draw::draw_inputs;
pub use launch::{RecordError, User};
pub use recorder::Recorder;
