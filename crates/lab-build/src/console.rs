//! Programs that read the keyboard itself, which pipes cannot type at.

use lab_sources::{Language, Source};
use lab_text::regex;

/// A header that has Windows' `getch` take its keys from the input.
///
/// As the real one does, it passes over whatever `scanf` has left unread.
pub(crate) const PIPED_KEYS: &str = r"#include <conio.h>
#include <io.h>
static int labs_next_key(void) {
    static unsigned char line[1024];
    static int length, next;
    int key;
    if (next >= length) {
        next = 0;
        length = _read(0, line, sizeof line);
        if (length <= 0) return -1;
        /* A person who answers with one key presses no Enter after it. */
        if (length == 2) length = 1;
    }
    key = line[next++];
    return key == '\n' ? '\r' : key;
}
#define getch labs_next_key
#define getche labs_next_key
#define _getch labs_next_key
#define _getche labs_next_key
";

/// What follows the name of the function in a note.
const UNREACHABLE: &str = "needs a console, and on Windows the checker types through a pipe.";

/// Whether a C or C++ `file` needs [`PIPED_KEYS`].
pub(crate) fn needs_piped_keys(file: &Source) -> bool {
    cfg!(windows) && regex!(r#"(?m)^\s*#\s*include\s*[<"]conio\.h"#).is_match(&file.text)
}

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
        _ => None,
    }
}
