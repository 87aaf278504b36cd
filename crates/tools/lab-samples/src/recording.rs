//! Plays a correct solution, and proposes a lab file.
//!
//! 1. `recorder` plays each input, and again to see whether the replies change.
//! 2. `script` makes one script of each input's launches, with ranges or outcomes where they differ.
//! 3. `drawings`, `numbers` and `words` each mark what differs between the runs. When in doubt they leave it as wording, since a
//!    mark too many fails correct programs. `joined` then mends those on lists and codes.
//! 4. `write` makes the Markdown.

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
#[cfg(test)]
mod tests;
mod words;
mod write;

pub use draft::{Draft, Header};
pub use draw::draw_inputs;
pub use launch::{RecordError, User};
pub use recorder::Recorder;
