//! Copying the files that belong to a submission, and finding the one that starts the program.
//!
//! Whatever is left out or passed over gets a note. No compiler is run here.

mod choice;
mod contents;
mod listing;
mod not_source;
mod source;
mod spare_copies;
mod spellings;

pub(crate) use choice::{choose_main, is_called, is_test, note_choice, prefer, programs, several};
pub(crate) use contents::Contents;
pub use listing::{KEPT_FOR_CHECKS, copy_instructors_files, files_in};
pub(crate) use not_source::{locate_executable, no_source};
pub(crate) use source::Origin;
pub use source::Source;
pub use spare_copies::is_spare_copy;
pub(crate) use spellings::add_other_spellings;
