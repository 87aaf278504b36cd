//! Getting the dependencies of a project that is to be built confined, and so with no network.

use std::fs;
use std::path::Path;

use lab_process::{Access, cargo_home};
use toml::{Table, Value};

use super::manifest::MANIFEST;
use crate::error::BuildError;
use crate::project::Project;
use crate::rust::Toolchain;
use crate::tools::{launch, no_ones_folder, options};

/// The keys with which a manifest sends Cargo to an address of its own choosing.
const ADDRESS_KEYS: [&str; 2] = ["git", "registry-index"];
/// What a build needs from Cargo's home. The user's credentials are there too.
const NEEDED_FROM_HOME: [&str; 3] = ["config", "config.toml", "registry"];

/// Downloads what `manifest` needs from the user's registries, and lets the build read it.
///
/// Returns why that failed, if it did. What was downloaded before may still be enough.
pub(super) fn fetch(
    project: &Project<'_>,
    manifest: &Path,
    access: &Access,
) -> Result<Option<String>, BuildError> {
    if !needs_only_registries(project)? {
        return Ok(Some("A confined build takes dependencies only from a registry.".to_owned()));
    }
    // This runs none of the project's code.
    let cargo = Toolchain::find(project.runner)?.cargo()?;
    let mut arguments = options("fetch --quiet --color=never --manifest-path");
    arguments.push(manifest.into());
    let fetched = project.runner.run_trusted(&launch(&cargo, arguments, no_ones_folder()))?;
    for name in NEEDED_FROM_HOME {
        if let Some(home) = cargo_home() {
            access.let_read(&home.join(name));
        }
    }
    Ok((!fetched.succeeded).then_some(fetched.text))
}

/// Whether no manifest in the project names an address.
fn needs_only_registries(project: &Project<'_>) -> Result<bool, BuildError> {
    for path in project.contents.others.iter().filter(|path| path.ends_with(MANIFEST)) {
        let text = lab_text::decode(&fs::read(project.contents.folder.join(path))?);
        if !text.parse().is_ok_and(|manifest| !names_an_address(&manifest)) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn names_an_address(table: &Table) -> bool {
    table.iter().any(|(key, value)| match value {
        Value::Table(inner) => names_an_address(inner),
        _ => ADDRESS_KEYS.contains(&key.as_str()),
    })
}

#[test]
fn an_address_is_found_however_it_is_written() {
    let names_one = |text: &str| names_an_address(&text.parse().unwrap());
    assert!(!names_one("[dependencies]\nrand = { version = '0.9' }\nown.path = 'git'"));
    assert!(names_one("[patch.crates-io.rand]\n\"\\u0067it\" = 'file:///answers'"));
}
