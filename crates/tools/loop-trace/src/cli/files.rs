//! Reading the files that the command is given.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, ensure};
use java_interp::Limit;
use lab_cli::usage_error;

/// How a zip archive starts, and so an Office or LibreOffice file.
pub(super) const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

pub(super) fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// The bytes of a file, or of standard input, unless there are more than the `limit`.
pub(super) fn read_bytes(path: &Path, limit: Limit) -> anyhow::Result<Vec<u8>> {
    let reader: Box<dyn Read> = if is_stdin(path) {
        Box::new(std::io::stdin())
    } else {
        let file = std::fs::File::open(path);
        Box::new(file.map_err(|error| usage_error(format!("could not open {path:?}: {error}")))?)
    };
    let mut bytes = Vec::new();
    let most = limit.most();
    let read = reader.take(most as u64 + 1).read_to_end(&mut bytes);
    read.with_context(|| format!("could not read {path:?}"))?;
    ensure!(bytes.len() <= most, "{path:?} is past the limit of {} MiB", most >> 20);
    Ok(bytes)
}

/// The text of a program or its input, in any encoding.
pub(super) fn read_text(path: &Path) -> anyhow::Result<String> {
    let bytes = read_bytes(path, Limit::Source)?;
    ensure!(
        !bytes.starts_with(ZIP_SIGNATURE),
        "{path:?} is a Word, Excel or zip file; save it as plain text"
    );
    Ok(lab_text::decode(&bytes))
}
