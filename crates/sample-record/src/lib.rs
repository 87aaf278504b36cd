#![doc = include_str!("../README.md")]

mod draft;
mod draw;
mod drawings;
mod numbers;
mod page;
mod recorder;
mod script;
mod synonyms;
mod take;
mod words;
mod write;

pub use draft::{Draft, Header};
pub use draw::draw_inputs;
pub use recorder::Recorder;
pub use take::{RecordError, User};
