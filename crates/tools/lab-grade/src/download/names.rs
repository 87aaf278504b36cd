//! Entry names: decoding them, and telling which can be written. Paths are parted by `/`.

use encoding_rs::WINDOWS_1252;
use lab_text::{regex, shorten};
use unicode_normalization::UnicodeNormalization;

/// The upper half of code page 850, which has the accented letters of code page 437 in their places.
const CODE_PAGE_850: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
    └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}";
const LONGEST_NAME: usize = 255;
const LONGEST_PATH: usize = 800;
const LONGEST_NAME_SHOWN: usize = 150;

/// Decodes an entry's name to a path with composed accents, and no `.` or empty part.
///
/// An absolute path keeps its first `/`.
pub(crate) fn decode_path(bytes: &[u8]) -> String {
    // Many archivers write UTF-8 and leave its flag unset, so the flag is not consulted.
    let text = str::from_utf8(bytes).map_or_else(|_| decode_code_page(bytes), str::to_owned);
    let root = if text.starts_with(['/', '\\']) { "/" } else { "" };
    let parts: Vec<&str> =
        text.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    root.chars().chain(parts.join("/").nfc()).collect()
}

/// Decodes by the code page of DOS or of Windows, whichever reads more like a name.
fn decode_code_page(bytes: &[u8]) -> String {
    let upper_half: Vec<char> = CODE_PAGE_850.chars().collect();
    let mut dos = String::new();
    for &byte in bytes {
        dos.push(if byte.is_ascii() { byte.into() } else { upper_half[usize::from(byte - 0x80)] });
    }
    let (windows, _) = WINDOWS_1252.decode_without_bom_handling(bytes);
    if oddities(&windows) < oddities(&dos) { windows.into_owned() } else { dos }
}

/// Counts the signs of a wrong code page: symbols, and accented capitals within a word.
fn oddities(text: &str) -> usize {
    let mut count = 0;
    let mut previous = ' ';
    for letter in text.chars() {
        let is_stray_capital = letter.is_uppercase() && previous.is_lowercase();
        if !letter.is_ascii() && (!letter.is_alphabetic() || is_stray_capital) {
            count += 1;
        }
        previous = letter;
    }
    count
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

/// Splits a path into its folder, which may be empty, and its last name.
pub(crate) fn split_last(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// A file's name without its extension.
pub(crate) fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// A name, cut to fit in a message.
pub(crate) fn shown(name: &str) -> String {
    shorten(name, LONGEST_NAME_SHOWN)
}

#[test]
fn the_code_page_has_a_character_for_every_byte() {
    assert_eq!(CODE_PAGE_850.chars().count(), 128);
}
