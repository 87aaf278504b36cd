//! Reading the names in a zip or a folder, which do not say what encoding they are in.

use std::collections::BTreeSet;

use encoding_rs::{Encoding, UTF_8};

/// Decodes names, and gathers what it takes to tell their encoding.
pub(crate) struct NameDecoder {
    /// The encoding of what is not UTF-8.
    encoding: &'static Encoding,
    /// The name of each file and folder so far that is not UTF-8.
    not_utf8: BTreeSet<Vec<u8>>,
    /// Whether some path is certainly parted by `\`, as a few archivers write it.
    has_backslashes: bool,
}

impl NameDecoder {
    /// Calls `list`. If it meets names that are not UTF-8, their encoding is told from all of them
    /// together, since one name is too little to go on, and `list` is called again.
    pub(crate) fn list_with<T, E>(mut list: impl FnMut(&mut Self) -> Result<T, E>) -> Result<T, E> {
        let mut decoder =
            Self { encoding: UTF_8, not_utf8: BTreeSet::new(), has_backslashes: false };
        let listed = list(&mut decoder)?;
        if decoder.not_utf8.is_empty() {
            return Ok(listed);
        }
        let mut lines = Vec::new();
        for name in &decoder.not_utf8 {
            // The line break comes first, so that no name is taken for a byte order mark.
            lines.push(b'\n');
            lines.extend(name);
        }
        decoder.encoding = lab_text::encoding_of(&lines);
        list(&mut decoder)
    }

    /// Decodes a path part by part, so that a folder's name is the same for every file in it.
    ///
    /// Many archivers write UTF-8 and leave its flag unset, so the flag is not consulted.
    pub(crate) fn decode(&mut self, path: &[u8]) -> String {
        self.has_backslashes |= path.contains(&b'\\')
            && path.windows(2).any(|pair| pair[0].is_ascii() && pair[1] == b'\\');
        if let Ok(text) = str::from_utf8(path) {
            return text.to_owned();
        }
        let parts = path.split(|&byte| byte == b'/').map(|part| self.decode_part(part));
        parts.collect::<Vec<_>>().join("/")
    }

    /// Decodes what stands between two slashes.
    fn decode_part(&mut self, part: &[u8]) -> String {
        if let Ok(text) = str::from_utf8(part) {
            return text.to_owned();
        }
        self.not_utf8.insert(part.to_vec());
        let (text, _) = self.encoding.decode_without_bom_handling(part);
        if self.encoding.is_single_byte() && !self.has_backslashes {
            // The backslash may be half of a character that was misread. Cutting the name there
            // could put two students in one folder.
            text.replace('\\', "＼")
        } else {
            text.into_owned()
        }
    }
}
