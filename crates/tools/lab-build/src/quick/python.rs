//! An interpreter that forks, for a Python program that starts no process and never sleeps.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

use lab_code::Language;
use lab_code::python::modules_to_share;

use crate::sources::Source;

const HELPER: &str = include_str!("../../python/labs_forks.py");

/// Writes the helper in `folder`, and gives the last of the interpreter's arguments.
///
/// There are none if a fork might not act as a fresh run of `main`, among these `sources`, would.
pub(crate) fn prepare(sources: &[Source], main: &Source, folder: &Path) -> Option<Vec<OsString>> {
    let mut modules = BTreeSet::new();
    for source in sources.iter().filter(|source| source.language() == Language::Python) {
        modules.extend(modules_to_share(&source.code)?);
    }
    let helper = folder.join("labs_forks.py");
    fs::write(&helper, HELPER).ok()?;
    let mut arguments = vec![helper.into(), main.argument().into()];
    arguments.extend(modules.into_iter().map(OsString::from));
    Some(arguments)
}
