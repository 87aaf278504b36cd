//! Plays a correct solution, and proposes a lab file for it.
//!
//! 1. `recorder` plays each input several times, to see whether the replies change.
//! 2. `script` merges each input's launches, with ranges or outcomes where they differ.
//! 3. `drawings`, `numbers` and `words` each mark what differs between the runs. When in doubt
//!    they leave it as wording, since a mark too many fails correct programs.
//! 4. `joined` mends the marks on lists and codes, and `synonyms` widens those on words.
//! 5. `write` makes the Markdown.

mod clause;
mod contrast;
mod draft;
mod draft_reply;
mod draw;
mod drawings;
mod joined;
mod numbers;
mod recorded_launch;
mod recorder;
mod script;
mod synonyms;
#[cfg(test)]
mod tests;
mod words;
mod write;

pub use draft::Draft;
pub use draw::draw_inputs;
pub use recorded_launch::{RecordError, User};
pub use recorder::Recorder;
pub use write::Header;
