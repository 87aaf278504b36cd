//! The environment of a confined command, which holds none of the user's passwords or tokens.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// The variables that are passed on, since toolchains need them.
const KEPT: [&str; 13] = [
    "CPATH",
    "CPLUS_INCLUDE_PATH",
    "C_INCLUDE_PATH",
    "LANG",
    "LD_LIBRARY_PATH",
    "LIBRARY_PATH",
    "LOGNAME",
    "NODE_PATH",
    "PATH",
    "PYTHONHOME",
    "PYTHONPATH",
    "TZ",
    "USER",
];
/// So are those that start with one of these.
const KEPT_FAMILIES: [&str; 4] = ["LC_", "NIX_CC", "NIX_CFLAGS", "NIX_LDFLAGS"];

/// Gives the folder where Cargo keeps the user's settings and downloads.
pub fn cargo_home() -> Option<PathBuf> {
    set_or_in_home("CARGO_HOME", ".cargo")
}

/// Lists the variables of a command whose home folder is `home`.
pub(super) fn for_home(home: &Path) -> Vec<(OsString, OsString)> {
    let mut variables: Vec<_> = env::vars_os().collect();
    variables.retain(|(name, _)| name.to_str().is_some_and(is_kept));
    // The cache would be shared with other submissions.
    variables.push(("CCACHE_DISABLE".into(), "1".into()));
    // A denial is recognised by its English words.
    variables.push(("LANGUAGE".into(), "C".into()));
    let folders = [
        ("HOME", Some(home.to_owned())),
        // Installed packages are still where the real home has them.
        ("CARGO_HOME", cargo_home()),
        ("PYTHONUSERBASE", set_or_in_home("PYTHONUSERBASE", ".local")),
    ];
    for (name, folder) in folders {
        if let Some(folder) = folder {
            variables.push((name.into(), folder.into()));
        }
    }
    variables
}

/// Whether the variable `name` is passed on.
fn is_kept(name: &str) -> bool {
    KEPT.contains(&name) || KEPT_FAMILIES.iter().any(|family| name.starts_with(family))
}

/// Gives the folder that `variable` names, or else its `usual` place in the user's home.
fn set_or_in_home(variable: &str, usual: &str) -> Option<PathBuf> {
    match env::var_os(variable) {
        Some(folder) => std::path::absolute(folder).ok(),
        None => Some(env::home_dir()?.join(usual)),
    }
}
