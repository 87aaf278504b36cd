//! What must be known of a C or C++ file to build it.

mod characters;
mod types;
mod unset;
mod unset_variable;

pub use self::characters::with_narrow_characters;
pub use self::unset::{FILL_HEADER, fill};
pub use self::unset_variable::{Fill, Suspicion, UnsetVariable};
use crate::code::Code;

/// The names of the function of Windows that reads one key.
pub const GETCH: [&str; 4] = ["getch", "getche", "_getch", "_getche"];

/// Whether `code` has a `getch` that is not Windows': its own, or that of curses.
pub fn has_own_getch(code: &Code) -> bool {
    code.has(&format!("int|char {} (", GETCH.join("|")))
        || code.imports().iter().any(|header| header.contains("curses.h"))
}

/// Whether `code` has the character that `getch` gives for Enter.
pub fn looks_for_enter(code: &Code) -> bool {
    code.has_word(&["13"]) || code.has_literal(r"'\r'")
}

/// Whether `code` includes a header of C++, such as `<iostream>`.
pub fn includes_c_plus_plus(code: &Code) -> bool {
    code.imports().iter().any(|header| header.starts_with('<') && !header.contains(['.', '/']))
}
