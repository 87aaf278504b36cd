//! What C and C++ need on Windows alone.

use std::ffi::OsString;
use std::{fs, io};

use lab_code::c;

use crate::project::Project;
use crate::sources::Source;

/// A `getch` that takes its keys from the input. Like the real one, it skips what `scanf` has left.
///
/// The checker ends every line with Enter, which a person who answers with one key does not press.
const PIPED_GETCH: &str = r"#include <io.h>
int labs_getch(void) {
    static unsigned char line[1024];
    static int length, next;
    int key;
    if (next >= length) {
        next = 0;
        length = _read(0, line, sizeof line);
        if (length <= 0) return -1;
        if (length == 2 && !LOOKS_FOR_ENTER) length = 1;
    }
    key = line[next++];
    return key == '\n' ? '\r' : key;
}
";

/// A header that puts it in place of the real ones, once those have been declared.
const REDIRECTION: &str = "#include <conio.h>
int labs_getch(void);
#define getch labs_getch
#define getche labs_getch
#define _getch labs_getch
#define _getche labs_getch
";

/// Gives the compiler's arguments for `files`, with whatever is needed to build and play them.
pub(super) fn arguments(project: &Project<'_>, files: &[&Source]) -> io::Result<Vec<OsString>> {
    let mut arguments = replace_getch(project, files)?;
    for (number, file) in files.iter().enumerate() {
        arguments.push(under_a_plain_name(project, file, number)?);
    }
    Ok(arguments)
}

/// Gives the arguments that make `getch` read the pipe, if the program calls Windows' own.
fn replace_getch(project: &Project<'_>, files: &[&Source]) -> io::Result<Vec<OsString>> {
    let is_called = files.iter().any(|file| file.code.has_word(&c::GETCH));
    let is_its_own = files.iter().any(|file| c::has_own_getch(&file.code));
    if !is_called || is_its_own {
        return Ok(Vec::new());
    }

    let looks_for_enter = files.iter().any(|file| c::looks_for_enter(&file.code));
    let getch = project.output.join("getch");
    let header = project.output.join("getch.h");
    fs::write(
        &getch,
        PIPED_GETCH.replace("LOOKS_FOR_ENTER", if looks_for_enter { "1" } else { "0" }),
    )?;
    fs::write(&header, REDIRECTION)?;
    Ok(vec![getch.into(), "-include".into(), header.into()])
}

/// Gives the path of `file`, or of a copy if MinGW might lack the letters of that path.
fn under_a_plain_name(project: &Project<'_>, file: &Source, number: usize) -> io::Result<OsString> {
    let path = file.argument();
    if path.as_os_str().is_ascii() {
        return Ok(path.into());
    }
    // This keeps the real name in the compiler's messages.
    let name = format!("#line 1 \"{}\"\n", path.display()).replace('\\', "/");
    let copy = project.output.join(format!("file-{number}"));
    fs::write(&copy, name + file.text())?;
    Ok(copy.into())
}
