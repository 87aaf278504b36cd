//! It copies the files that belong to a submission, and finds the one that
//! starts the program. Whatever it leaves out or passes over gets a note. It runs no compiler.

mod choice;
mod contents;
mod language;
mod listing;
mod messages;
mod not_source;
mod source;

pub(crate) use choice::{choose_main, chosen_over, is_called, is_test, prefer, programs, several};
pub use contents::write;
pub(crate) use contents::{Contents, copy_folder};
pub(crate) use language::extension;
pub use language::{Language, is_source};
pub(crate) use listing::leads_out_of;
pub use listing::{KEPT_FOR_CHECKS, files_in};
pub(crate) use messages::no_source;
pub(crate) use not_source::locate_executable;
pub(crate) use source::Origin;
pub use source::Source;
