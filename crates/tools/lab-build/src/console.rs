//! Programs that read the keyboard itself, which pipes cannot type at.

use lab_text::regex;

use crate::note::{Note, NoteKind};
use crate::sources::{Language, Source};

/// Makes the note for a program on pipes, if one of its `sources` reads the console.
pub(crate) fn note(sources: &[Source]) -> Option<Note> {
    let (function, instead) = sources.iter().find_map(console_function)?;
    let text = format!(
        "{function} needs a console, and on Windows the checker types through a pipe. \
         If a check fails for that, read with {instead}."
    );
    Some(Note::new(NoteKind::NeedsConsole, text))
}

/// Names the function with which `source` reads the console, and one that reads the input instead.
fn console_function(source: &Source) -> Option<(&'static str, &'static str)> {
    let java = regex!(r"\bSystem\s*\.\s*console\s*\(");
    let python = regex!(r"(?m)^\s*(import|from) [\w, ]*\b(getpass|msvcrt)\b");
    let c = regex!(r"\b_?(getche?|kbhit)\s*\(");
    match source.language {
        Language::Java if java.is_match(&source.code()) => Some(("System.console()", "a Scanner")),
        Language::Python if python.is_match(&source.text) => Some(("getpass or msvcrt", "input()")),
        Language::C | Language::CPlusPlus if c.is_match(&source.code()) => {
            Some(("getch() or kbhit()", "getchar()"))
        }
        _ => None,
    }
}
