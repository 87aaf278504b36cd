//! Reading a file that has a word or phrase on each line.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, bail, ensure};

use super::keys;

const MOST_MEBIBYTES: u64 = 8;
/// Some terminals take no more than 1,024 bytes on a line.
const LONGEST_LINE_BYTES: usize = 1000;

/// Reads the words or phrases in the file at `path`. There is at least one.
pub(super) fn read(path: &Path) -> anyhow::Result<Vec<String>> {
    let bytes = read_bytes(path).with_context(|| format!("could not read {path:?}"))?;
    parse(&bytes).with_context(|| format!("cannot practise {path:?}"))
}

/// Reads the whole file, unless it is too large to be a list of words.
fn read_bytes(path: &Path) -> anyhow::Result<Vec<u8>> {
    let limit = MOST_MEBIBYTES * 1024 * 1024;
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, "it is larger than {MOST_MEBIBYTES} MiB");
    Ok(bytes)
}

/// Turns each line that is not blank into a phrase, spelled as it would be typed.
fn parse(bytes: &[u8]) -> anyhow::Result<Vec<String>> {
    let mut phrases = Vec::new();
    for (number, line) in (1..).zip(lab_text::decode(bytes).lines()) {
        if let Some(character) = line.chars().find(|&character| is_untypable(character)) {
            let code = u32::from(character);
            bail!("line {number} holds U+{code:04X}, which cannot be typed; save it as plain text");
        }
        let phrase = keys::plain(line).split_whitespace().collect::<Vec<_>>().join(" ");
        ensure!(
            phrase.len() <= LONGEST_LINE_BYTES,
            "line {number} is over {LONGEST_LINE_BYTES} bytes; put one word or phrase on a line"
        );
        if !phrase.is_empty() {
            phrases.push(phrase);
        }
    }
    ensure!(!phrases.is_empty(), "it has no words; put one word or phrase on a line");
    Ok(phrases)
}

/// Whether this is a control character, or the mark that is left where decoding failed.
fn is_untypable(character: char) -> bool {
    (character.is_control() && !character.is_whitespace())
        || character == char::REPLACEMENT_CHARACTER
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_reads_alike() {
        let utf16: Vec<u8> =
            "\u{feff}café\r\ndon't go\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [
            "café\ndon't go".as_bytes(),
            "\u{feff}café\r\ndon't go\r\n".as_bytes(),
            "\n  cafe\u{301}\t\r\u{a0}\r\u{200b}\rdon’t \t go \n\n".as_bytes(),
            b"caf\xe9\r\ndon\x92t go\r\n\x1a",
            &utf16,
        ] {
            assert_eq!(parse(bytes).unwrap(), ["café", "don't go"]);
        }
    }

    #[test]
    fn a_file_that_cannot_be_typed_is_refused() {
        for (bytes, cause) in [
            (&b" \n\n"[..], "it has no words"),
            (b"one\n\n\x1b[2Jtwo\n", "line 3 holds U+001B"),
            ("a\u{9b}2J".as_bytes(), "line 1 holds U+009B"),
            (b"PK\x03\x04", "save it as plain text"),
            (b"\xef\xbb\xbfcaf\xe9", "line 1 holds U+FFFD"),
            (&[b'a'; 1001], "line 1 is over 1000 bytes"),
        ] {
            let message = parse(bytes).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}
