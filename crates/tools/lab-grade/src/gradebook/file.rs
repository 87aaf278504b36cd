//! Reading an export as text.

use std::fs;
use std::path::Path;

use encoding_rs::{UTF_16BE, UTF_16LE};

use crate::gradebook::error::GradebookError;

/// The largest export that is read. One of 5,000 students and 300 columns has about 9 MiB.
const MOST_MIB: u64 = 16;

/// What a file may start with, to tell its encoding.
pub(crate) const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Reads the file at `path`. The text has any byte order mark, and its own line endings.
pub(crate) fn read(path: &Path) -> Result<String, GradebookError> {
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
    if text.trim_start_matches(BYTE_ORDER_MARK).trim_end_matches('\x1a').trim().is_empty() {
        return Err(GradebookError::Empty);
    }
    if is_damaged && [UTF_16LE, UTF_16BE].contains(&encoding) {
        return Err(GradebookError::DamagedText);
    }
    Ok(text.into_owned())
}
