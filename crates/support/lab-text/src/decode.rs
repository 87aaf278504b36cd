use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// A text file's contents, however it was saved: UTF-8, UTF-16 or Windows-1252, with or without a
/// byte order mark. Every kind of line ending becomes `\n`.
///
/// ```
/// assert_eq!(lab_text::decode(b"\xef\xbb\xbfcaf\xc3\xa9\r\n"), "café\n");
/// assert_eq!(lab_text::decode(b"caf\xe9\r"), "café\n");
/// assert_eq!(lab_text::decode(b"\xff\xfe\xe9\0\n\0"), "é\n");
/// assert_eq!(lab_text::decode(b"\0o\0k"), "ok");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    // A byte order mark overrides the guess.
    let (text, _, _) = guess_encoding(bytes).decode(bytes);
    // Ctrl-Z is how DOS ended a file.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}
