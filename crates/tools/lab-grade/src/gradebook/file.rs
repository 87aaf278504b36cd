//! An export as text, in which parts can be replaced without changing any other byte.

use std::fs;
use std::ops::Range;
use std::path::Path;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::gradebook::error::GradebookError;

/// The largest export that is read. One of 5,000 students and 300 columns has about 9 MiB.
const MOST_MIB: u64 = 16;

/// A file's bytes, and the text that they spell.
#[derive(Debug)]
pub(crate) struct ExportFile {
    bytes: Vec<u8>,
    encoding: &'static Encoding,
    /// All of the text, with any byte order mark and its own line endings.
    pub(crate) text: String,
}

/// New text for one part of a file.
pub(crate) struct Edit {
    /// The part of the text to replace.
    pub(crate) span: Range<usize>,
    /// What to put there, in ASCII.
    pub(crate) replacement: String,
}

impl ExportFile {
    /// Reads the file at `path`, and decodes it as a whole.
    pub(crate) fn read(path: &Path) -> Result<Self, GradebookError> {
        let metadata = fs::metadata(path).map_err(GradebookError::Unreadable)?;
        if !metadata.is_file() {
            return Err(GradebookError::NotAFile);
        }
        if metadata.len() > MOST_MIB * 1024 * 1024 {
            return Err(GradebookError::TooLarge(MOST_MIB));
        }
        let bytes = fs::read(path).map_err(GradebookError::Unreadable)?;
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(GradebookError::Workbook);
        }
        let encoding = lab_text::encoding_of(&bytes);
        let (text, is_damaged) = encoding.decode_without_bom_handling(&bytes);
        if text.trim_start_matches('\u{feff}').trim_end_matches('\x1a').trim().is_empty() {
            return Err(GradebookError::Empty);
        }
        if is_damaged && [UTF_16LE, UTF_16BE].contains(&encoding) {
            return Err(GradebookError::DamagedText);
        }
        Ok(Self { text: text.into_owned(), bytes, encoding })
    }

    /// Copies the bytes with `edits` made. They must be in order, and must not overlap.
    ///
    /// The rest is not encoded again, since some encodings have two spellings of one character.
    pub(crate) fn with_edits(&self, edits: &[Edit]) -> Vec<u8> {
        let in_text = edits.iter().flat_map(|edit| [edit.span.start, edit.span.end]).collect();
        let in_bytes = self.positions_in_bytes(in_text);
        let mut edited = Vec::with_capacity(self.bytes.len());
        let mut copied = 0;
        for (edit, span) in edits.iter().zip(in_bytes.chunks(2)) {
            edited.extend(&self.bytes[copied..span[0]]);
            for ascii in edit.replacement.bytes() {
                if self.encoding == UTF_16LE {
                    edited.extend([ascii, 0]);
                } else if self.encoding == UTF_16BE {
                    edited.extend([0, ascii]);
                } else {
                    edited.push(ascii);
                }
            }
            copied = span[1];
        }
        edited.extend(&self.bytes[copied..]);
        edited
    }

    /// Finds where in the bytes each of the rising positions `in_text` is, by decoding up to it.
    fn positions_in_bytes(&self, in_text: Vec<usize>) -> Vec<usize> {
        if self.text.as_bytes() == self.bytes {
            return in_text;
        }
        let mut decoder = self.encoding.new_decoder_without_bom_handling();
        let mut in_bytes = Vec::new();
        let mut read = 0;
        let mut written = 0;
        for position in in_text {
            while written < position && read < self.bytes.len() {
                let byte = &self.bytes[read..=read];
                let (_, _, length, _) = decoder.decode_to_utf8(byte, &mut [0; 16], false);
                read += 1;
                written += length;
            }
            // A broken character comes out only together with the separator that follows it.
            in_bytes.push(read - written.saturating_sub(position));
        }
        in_bytes
    }
}
