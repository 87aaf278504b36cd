//! Reads a text file so that it can be written again byte for byte.

use std::fs;
use std::path::Path;

use crate::gradebook::error::GradebookError;

/// The largest export that is read. One of 5,000 students and 300 columns has about 9 MiB.
const MAX_MIB: u64 = 16;

/// How a file spells ASCII, which is all that separators, quotes and scores need.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Encoding {
    /// As single bytes: UTF-8, Windows-1252 and the like. Other bytes are never touched.
    Bytes,
    /// As UTF-16, with the low byte first.
    Utf16Le,
    /// As UTF-16, with the high byte first.
    Utf16Be,
}

/// Reads the file at `path` as text in which ASCII is single bytes, and tells how it was saved.
pub(crate) fn read(path: &Path) -> Result<(Vec<u8>, Encoding), GradebookError> {
    let metadata = fs::metadata(path).map_err(GradebookError::Unreadable)?;
    if !metadata.is_file() {
        return Err(GradebookError::NotAFile);
    }
    if metadata.len() > MAX_MIB * 1024 * 1024 {
        return Err(GradebookError::TooLarge(MAX_MIB));
    }
    let bytes = fs::read(path).map_err(GradebookError::Unreadable)?;
    if lab_text::decode(&bytes).trim().is_empty() {
        return Err(GradebookError::Empty);
    }
    match bytes[..] {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(GradebookError::Workbook),
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => {
            Ok((from_utf16(&bytes, u16::from_le_bytes)?, Encoding::Utf16Le))
        }
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => {
            Ok((from_utf16(&bytes, u16::from_be_bytes)?, Encoding::Utf16Be))
        }
        _ => Ok((bytes, Encoding::Bytes)),
    }
}

impl Encoding {
    /// Turns text that [`read`] gave back into the bytes of a file.
    pub(crate) fn encode(self, text: Vec<u8>) -> Vec<u8> {
        let to_bytes = match self {
            Self::Bytes => return text,
            Self::Utf16Le => u16::to_le_bytes,
            Self::Utf16Be => u16::to_be_bytes,
        };
        String::from_utf8_lossy(&text).encode_utf16().flat_map(to_bytes).collect()
    }
}

/// Turns UTF-16 into UTF-8, byte order mark and all. Damage is an error, as it could not be kept.
fn from_utf16(bytes: &[u8], to_unit: fn([u8; 2]) -> u16) -> Result<Vec<u8>, GradebookError> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(to_unit).collect();
    match String::from_utf16(&units) {
        Ok(text) if odd_byte.is_empty() => Ok(text.into_bytes()),
        _ => Err(GradebookError::DamagedText),
    }
}
