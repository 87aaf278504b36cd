//! Getting the dependencies of a project that is to be built confined, and so with no network.

use std::fs;
use std::path::Path;

use lab_process::{Access, cargo_home};
use lab_text::regex;
use toml::{Table, Value};

use super::manifest::MANIFEST;
use crate::error::BuildError;
use crate::files::leads_out_of;
use crate::project::Project;
use crate::toolchains::rust::find_tool;
use crate::tools::{launch, no_ones_folder, options};

/// The keys with which a manifest sends Cargo to an address of its own choosing.
const ADDRESS_KEYS: [&str; 2] = ["git", "registry-index"];
/// What a build needs from Cargo's home. The user's credentials are there too.
const NEEDED_FROM_HOME: [&str; 3] = ["config", "config.toml", "registry"];

/// Lets confined commands read Cargo's settings and downloads.
pub(super) fn permit(access: &Access) -> Result<(), BuildError> {
    let Some(home) = cargo_home() else { return Ok(()) };
    for name in NEEDED_FROM_HOME {
        check_for_token(&home.join(name))?;
        access.allow_reading(&home.join(name));
    }
    Ok(())
}

/// Downloads what `manifest` needs from the user's registries.
///
/// Returns why that failed, if it did. What was downloaded before may still be enough.
pub(super) fn fetch(project: &Project<'_>, manifest: &Path) -> Result<Option<String>, BuildError> {
    check_sources(project)?;
    // This runs none of the project's code.
    let cargo = find_tool("cargo", project.runner)?;
    let mut arguments = options("fetch --quiet --color=never --manifest-path");
    arguments.push(manifest.into());
    let fetched = project.runner.run_trusted(&launch(&cargo, arguments, no_ones_folder()))?;
    if fetched.succeeded { Ok(None) } else { Ok(Some(fetched.text)) }
}

/// Fails if there is a file at `path` that has a registry's token, which a build script could read.
fn check_for_token(path: &Path) -> Result<(), BuildError> {
    let settings = lab_text::decode(&fs::read(path).unwrap_or_default());
    if regex!(r"(?m)^[^#\n]*\btoken\s*=").is_match(&settings) {
        return Err(BuildError::BrokenToolchain(format!(
            "a confined build could read the token in {path:?}; move it to credentials.toml"
        )));
    }
    Ok(())
}

/// Fails if a manifest would send Cargo anywhere but to the project and the user's registries.
fn check_sources(project: &Project<'_>) -> Result<(), BuildError> {
    let root = &project.contents.folder;
    for path in project.contents.others.iter().filter(|path| path.ends_with(MANIFEST)) {
        let path = root.join(path);
        let folder = path.parent().unwrap_or(root);
        let is_safe = match lab_text::decode(&fs::read(&path)?).parse() {
            Ok(manifest) => !leads_elsewhere(&manifest, folder, root),
            Err(_) => false,
        };
        if !is_safe {
            return Err(BuildError::Confined(
                "this project may have a dependency from git or from outside its folder, \
                 which a confined build cannot use"
                    .to_owned(),
            ));
        }
    }
    Ok(())
}

/// Whether a `table` of the manifest in `folder` names an address, or a file outside `root`.
fn leads_elsewhere(table: &Table, folder: &Path, root: &Path) -> bool {
    table.iter().any(|(key, value)| match value {
        Value::Table(inner) => leads_elsewhere(inner, folder, root),
        Value::String(path) if key == "path" => {
            folder.join(path).exists() && leads_out_of(root, &folder.join(path))
        }
        _ => ADDRESS_KEYS.contains(&key.as_str()),
    })
}

#[test]
fn a_way_elsewhere_is_found_however_it_is_written() {
    fn has_one(manifest: &str) -> bool {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        leads_elsewhere(&manifest.parse().unwrap(), root, root)
    }
    assert!(!has_one("[dependencies]\nrand = { version = '0.9' }\ngit.path = 'src'"));
    assert!(has_one("[patch.crates-io.rand]\n\"\\u0067it\" = 'file:///answers'"));
    assert!(has_one("[dependencies]\nanswers.path = 'src/../..'"));
}
