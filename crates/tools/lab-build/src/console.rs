//! Programs that read the keyboard itself, which pipes cannot type at.

use lab_code::{Language, c, java};

use crate::note::{Note, NoteKind};
use crate::sources::Source;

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
    let code = &source.code;
    match code.language() {
        Language::Java if java::uses_the_console(code) => Some(("System.console()", "a Scanner")),
        Language::Python if code.has_word(&["getpass", "msvcrt"]) => {
            Some(("getpass or msvcrt", "input()"))
        }
        Language::C | Language::CPlusPlus
            if code.has_word(&c::GETCH) || code.has_word(&["kbhit", "_kbhit"]) =>
        {
            Some(("getch() or kbhit()", "getchar()"))
        }
        _ => None,
    }
}
