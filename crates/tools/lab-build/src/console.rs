//! Programs that read the keyboard itself, which pipes cannot type at.

use lab_text::regex;

use crate::sources::{Language, Source};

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
    match source.language {
        Language::Java => {
            let call = regex!(r"\bSystem\s*\.\s*console\s*\(");
            call.is_match(&source.code()).then_some(("System.console()", "a Scanner"))
        }
        Language::Python => {
            let import = regex!(r"(?m)^\s*(import|from) [\w, ]*\b(getpass|msvcrt)\b");
            import.is_match(&source.text).then_some(("getpass or msvcrt", "input()"))
        }
        Language::C | Language::CPlusPlus => {
            let call = regex!(r"\b_?(getche?|kbhit)\s*\(");
            call.is_match(&source.code()).then_some(("getch() or kbhit()", "getchar()"))
        }
        Language::Rust | Language::JavaScript => None,
    }
}
