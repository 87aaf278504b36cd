//! The packages of the workspace, as Cargo lists them.

use anyhow::Context;
use serde_json::Value;
use xshell::{Shell, cmd};

/// A package that has a library.
pub(crate) struct Library {
    pub(crate) name: String,
    pub(crate) has_features: bool,
    /// Whether its description says that it promises nothing to anyone outside the workspace.
    pub(crate) is_internal: bool,
}

/// Lists the packages that have a library, which leaves out `labs` and `xtask`.
pub(crate) fn libraries(shell: &Shell) -> anyhow::Result<Vec<Library>> {
    let json = cmd!(shell, "cargo metadata --no-deps --format-version 1").read()?;
    let metadata: Value = serde_json::from_str(&json)?;
    let mut libraries = Vec::new();
    for package in metadata["packages"].as_array().context("Cargo listed no packages")? {
        let targets = package["targets"].as_array().context("a package has no targets")?;
        if targets.iter().any(|target| target["kind"][0] == "lib") {
            let description = package["description"].as_str().unwrap_or_default();
            libraries.push(Library {
                name: package["name"].as_str().context("a package has no name")?.to_owned(),
                has_features: package["features"].as_object().is_some_and(|all| !all.is_empty()),
                is_internal: description.starts_with("Internal to labs"),
            });
        }
    }
    Ok(libraries)
}
