//! Programs that read the keyboard itself, which pipes cannot type at.

use lab_sources::{Language, Source};
use lab_text::regex;

/// What follows the name of the function in a note.
const UNREACHABLE: &str = "needs a console, and on Windows the checker types through a pipe.";

/// Makes the note for a program on pipes, if one of its `sources` reads the console.
pub(crate) fn note(sources: &[Source]) -> Option<String> {
    let (function, instead) = sources.iter().find_map(console_function)?;
    Some(format!("{function} {UNREACHABLE} If a check fails for that, read with {instead}."))
}

/// Whether `note` says that the program reads a console which it was not given.
pub fn tells_of_the_console(note: &str) -> bool {
    note.contains(UNREACHABLE)
}

/// Names the function with which `source` reads the console, and one that reads the input instead.
fn console_function(source: &Source) -> Option<(&'static str, &'static str)> {
    let (call, names) = match source.language {
        Language::Java => {
            (regex!(r"\bSystem\s*\.\s*console\s*\("), ("System.console()", "a Scanner"))
        }
        Language::C | Language::CPlusPlus => {
            (regex!(r"(?s)<conio\.h>.*\b_?getche?\s*\("), ("getch()", "getchar()"))
        }
        Language::Python => {
            (regex!(r"(?m)^\s*(import|from) (getpass|msvcrt)\b"), ("getpass or msvcrt", "input()"))
        }
        Language::Rust | Language::JavaScript => return None,
    };
    call.is_match(&source.code()).then_some(names)
}
