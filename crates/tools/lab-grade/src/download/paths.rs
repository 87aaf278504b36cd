//! Entries' paths, which are parted by `/`, and which of them can be written.

use lab_text::{regex, shorten};
use unicode_normalization::UnicodeNormalization;

const LONGEST_NAME: usize = 255;
const LONGEST_PATH: usize = 800;
const LONGEST_NAME_SHOWN: usize = 150;

/// Turns an entry's name into a path with composed accents, and no `.` or empty part.
///
/// An absolute path keeps its first `/`.
pub(crate) fn tidy_path(name: &str) -> String {
    let root = if name.starts_with(['/', '\\']) { "/" } else { "" };
    let mut parts: Vec<&str> = name.split(['/', '\\']).collect();
    parts.retain(|part| !matches!(*part, "" | "."));
    let path = format!("{root}{}", parts.join("/"));
    if path.is_ascii() { path } else { path.nfc().collect() }
}

/// Whether a path would lead out of the folder that it is unpacked in.
pub(crate) fn escapes(path: &str) -> bool {
    let has_drive = matches!(path.as_bytes(), [_, b':'] | [_, b':', b'/', ..]);
    has_drive || path.starts_with('/') || path.split('/').any(|part| part == "..")
}

/// Says why no file may be written at `path`, if none may.
pub(crate) fn reason_not_to_write(path: &str) -> Option<&'static str> {
    let windows_refuses =
        regex!(r#"(?i)[<>:"|?*\x01-\x1f]|[. ](/|$)|(^|/)(con|prn|aux|nul|com\d|lpt\d) *([./]|$)"#);
    if escapes(path) {
        Some("outside its folder")
    } else if path.len() > LONGEST_PATH || path.split('/').any(|part| part.len() > LONGEST_NAME) {
        Some("too long a name")
    } else if path.contains('\0') || (cfg!(windows) && windows_refuses.is_match(path)) {
        Some("not a name that a file can have")
    } else {
        None
    }
}

/// Joins two paths, of which either may be empty.
pub(crate) fn join(folder: &str, path: &str) -> String {
    let slash = if folder.is_empty() || path.is_empty() { "" } else { "/" };
    format!("{folder}{slash}{path}")
}

/// Splits a path into its first name and the rest, which may be empty.
pub(crate) fn split_first(path: &str) -> (&str, &str) {
    path.split_once('/').unwrap_or((path, ""))
}

/// Splits a path into its folder, which may be empty, and its last name.
pub(crate) fn split_last(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// Gives a file's name without its extension.
pub(crate) fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// Cuts a name to fit in a message.
pub(crate) fn shown(name: &str) -> String {
    shorten(name, LONGEST_NAME_SHOWN)
}
