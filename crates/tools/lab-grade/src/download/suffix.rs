//! Taking off the `-1` that Canvas adds to the name of a file that is handed in again.

use std::collections::HashMap;
use std::path::Path;
use std::{fs, io};

use lab_text::regex;

use crate::download::entry::Entry;
use crate::download::paths::{reason_not_to_write, stem};

/// A larger file is not source, so it is not searched for names.
const LARGEST_SOURCE: u64 = 1 << 20;

/// Renames the `entries` that were unpacked at the top of `folder`, and returns a note on each.
///
/// The suffix may be the student's own. So it stays where two files would get one name, as
/// `lab-1.py` and `lab-2.py` would, and where a file quotes the name with it.
pub(crate) fn restore_names(entries: &[Entry], folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    let mut by_original: HashMap<String, Vec<&str>> = HashMap::new();
    for Entry { path: name, .. } in entries {
        if name.contains('/') || reason_not_to_write(name).is_some() || !folder.join(name).is_file()
        {
            continue;
        }
        names.push(name.as_str());
        if let Some(original) = without_suffix(name) {
            by_original.entry(original).or_default().push(name);
        }
    }
    let mut renames = HashMap::new();
    for (original, names) in by_original {
        if let [name] = names[..]
            && reason_not_to_write(&original).is_none()
            && !folder.join(&original).exists()
        {
            renames.insert(name, original);
        }
    }
    keep_quoted_names(&names, folder, &mut renames)?;

    let mut notes = Vec::new();
    for name in names {
        if let Some(original) = renames.get(name) {
            fs::rename(folder.join(name), folder.join(original))?;
            notes.push(format!("{name} was read as {original}."));
        }
    }
    Ok(notes)
}

/// Gives the name without its suffix, if it has one: a number, or from the eighth time a UUID.
fn without_suffix(name: &str) -> Option<String> {
    let form = regex!(
        r"^(?<stem>.+?)-([1-9]\d?|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?<extensions>(\.[A-Za-z]\w*)*)$"
    );
    let found = form.captures(name)?;
    Some(format!("{}{}", &found["stem"], &found["extensions"]))
}

/// Drops from `renames` what one of the files quotes, as `open("day-1.txt")` or `"./part-1"` does.
fn keep_quoted_names(
    files: &[&str],
    folder: &Path,
    renames: &mut HashMap<&str, String>,
) -> io::Result<()> {
    let mut by_quote = HashMap::new();
    for &name in renames.keys() {
        // No Java class has a hyphen in its name, whatever a file may say.
        if !name.ends_with(".java") {
            by_quote.insert(name, name);
            by_quote.insert(stem(name), name);
        }
    }
    for file in files {
        let path = folder.join(file);
        if by_quote.is_empty() || path.metadata()?.len() > LARGEST_SOURCE {
            continue;
        }
        for piece in lab_text::decode(&fs::read(path)?).split(['"', '\'', '`', '/']) {
            if let Some(name) = by_quote.get(piece) {
                renames.remove(name);
            }
        }
    }
    Ok(())
}
