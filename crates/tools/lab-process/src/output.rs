//! From the bytes that a program wrote to what a person would have read.

use std::process::ExitStatus;

use lab_text::{regex, shorten};

use crate::reply::Oddity;

/// The text on the screen, without escape sequences or the echo of the line that was typed.
pub(crate) fn clean(bytes: &[u8], echo: Option<&str>) -> String {
    // macOS echoes Ctrl-D, and then backs over it.
    let mut text = String::from_utf8_lossy(bytes).replace('\r', "").replace("^D\x08\x08", "");
    if text.contains(['\x1b', '\x07']) {
        let escape = regex!(r"\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*|[ -/]*[0-~])|\x07");
        text = escape.replace_all(&text, "").into_owned();
    }
    match echo.and_then(|typed| after_echo(&text, typed)) {
        Some(rest) => rest.to_owned(),
        None => text,
    }
}

/// What follows the echo of `typed` and of Enter, if `text` starts with that.
fn after_echo<'a>(text: &'a str, typed: &str) -> Option<&'a str> {
    let rest = text.strip_prefix(typed)?;
    // A raw terminal that still echoes shows Enter as `^M`, and leaves the new line to the program.
    if let Some(rest) = rest.strip_prefix("^M") {
        return Some(rest.strip_prefix('\n').unwrap_or(rest));
    }
    if rest.is_empty() { Some(rest) } else { rest.strip_prefix('\n') }
}

/// What is unusual about this output.
pub(crate) fn oddities(bytes: &[u8]) -> Vec<Oddity> {
    let mut found = Vec::new();
    if str::from_utf8(bytes).is_err() {
        found.push(Oddity::NotUtf8);
    }
    if bytes.contains(&0x1b) {
        found.push(Oddity::EscapeSequences);
    }
    found
}

/// The cause, if the program did not end of its own accord. A status other than 0 is not enough.
pub(crate) fn crash(status: ExitStatus, text: &str) -> Option<String> {
    match status.code() {
        Some(0) => None,
        // Unix reports a crash as a signal, and Windows as a negative status.
        None => Some(status.to_string()),
        Some(code @ ..-1000) => {
            uncaught_error(text).or(Some(format!("{} ({status})", windows_exception(code))))
        }
        Some(_) => uncaught_error(text),
    }
}

/// Finds what a language's runtime says of the error that ended a program.
fn uncaught_error(text: &str) -> Option<String> {
    let cause = regex!(
        r"(?ms)Exception in thread \S+ (.*?)$|Traceback \(most.*^(\w[^\n]*)$|(panicked at .*?\n.*?)$|^(Error: (?:Could not find or load|Main method).*?)$|^(\w+Error: .*?)$|(terminate called [^\n]*)"
    );
    let found = cause.captures(text)?.iter().skip(1).flatten().next()?;
    Some(shorten(&found.as_str().replace('\n', " "), 200))
}

/// Names the fault that Windows reports with the status `code`.
fn windows_exception(code: i32) -> &'static str {
    match code.cast_unsigned() {
        0xC000_0005 => "a bad pointer or index",
        0xC000_0094 => "division by zero",
        0xC000_00FD => "a stack overflow",
        0xC000_0135 => "a missing DLL",
        0xC000_0409 => "an abort, or a buffer that overran",
        _ => "Windows ended it",
    }
}

#[test]
fn only_what_a_person_would_read_is_kept() {
    assert_eq!(clean(b"1\r\n1\r\n", Some("1")), "1\n");
    assert_eq!(clean(b"1^M\nToo low", Some("1")), "Too low");
    assert_eq!(clean(b"11\r\n", Some("1")), "11\n");
    assert_eq!(clean(b"\x1b]0;title\x07\x1b[1;31mred\x1b[0m\t\xff", None), "red\t\u{fffd}");
}
