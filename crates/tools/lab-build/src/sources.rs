#![doc = include_str!("../README.md")]

mod choice;
mod contents;
mod driver;
mod error;
mod executable;
mod language;
mod listing;
mod messages;
mod source;

pub use choice::{
    NO_MAIN, choose_main, chosen_over, is_called, prefer, several, tells_of_a_choice,
};
pub use contents::{Contents, copy_folder, write};
pub use driver::{Driven, add_driver, read_driver};
pub use error::SourceError;
pub use executable::locate_executable;
pub use language::{Language, is_source};
pub use listing::{KEPT_FOR_CHECKS, files_in, leads_out_of};
pub use messages::no_source;
pub use source::{Origin, Source};
