//! The files and folders at the top of a download, whose names say whose they are.

use std::collections::BTreeMap;

use regex_lite::Captures;

use crate::download::entry::{Entry, EntryKind};
use crate::download::paths::split_first;

/// A file, or a folder with all that is in it.
#[derive(Debug)]
pub(crate) struct Item {
    pub(crate) name: String,
    /// Their paths start within the item, so the item's own is empty.
    pub(crate) entries: Vec<Entry>,
}

impl Item {
    /// Whether this is a folder, though a zip need have no entry for the folder itself.
    pub(crate) fn is_folder(&self) -> bool {
        self.entries
            .iter()
            .any(|entry| !entry.path.is_empty() || matches!(entry.kind, EntryKind::Folder))
    }
}

/// Groups entries by the first name in their paths, in order of that name.
pub(crate) fn items(entries: Vec<Entry>) -> Vec<Item> {
    let mut by_name: BTreeMap<String, Vec<Entry>> = BTreeMap::new();
    for Entry { path, kind } in entries {
        let (name, rest) = split_first(&path);
        if !name.is_empty() {
            by_name.entry(name.to_owned()).or_default().push(Entry { path: rest.to_owned(), kind });
        }
    }
    by_name.into_iter().map(|(name, entries)| Item { name, entries }).collect()
}

/// Copies a named `group` of a site's pattern, if it is among what was `found`.
pub(crate) fn optional(found: &Captures, group: &str) -> Option<String> {
    found.name(group).map(|part| part.as_str().to_owned())
}
