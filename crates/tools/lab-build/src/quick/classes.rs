//! A folder of compiled Java classes, held in memory.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use walkdir::WalkDir;

use crate::files::write;

/// Class files, by the names of their classes, such as `edu/course/Game`.
#[derive(Clone, Default)]
pub(super) struct Classes(pub(super) BTreeMap<String, Vec<u8>>);

impl Classes {
    /// Reads every class file under `folder`.
    pub(super) fn read(folder: &Path) -> Option<Self> {
        let mut classes = BTreeMap::new();
        for entry in WalkDir::new(folder) {
            let path = entry.ok()?.into_path();
            if let Some(name) = path.strip_prefix(folder).ok()?.to_str()?.strip_suffix(".class") {
                classes.insert(name.replace('\\', "/"), fs::read(&path).ok()?);
            }
        }
        Some(Self(classes))
    }

    /// Writes each class where a JVM would look for it under `folder`.
    pub(super) fn write(&self, folder: &Path) -> io::Result<()> {
        for (name, bytes) in &self.0 {
            write(&folder.join(format!("{name}.class")), bytes)?;
        }
        Ok(())
    }

    /// Whether there is a class with this `name`.
    pub(super) fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }
}
