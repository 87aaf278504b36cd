//! Making the copy of a Cargo project mean what it meant where it was.

use std::path::Path;
use std::{fs, io};

use toml::{Table, Value};

use crate::error::BuildError;

/// The file that makes a folder a Cargo project.
pub(crate) const MANIFEST: &str = "Cargo.toml";
const LOCK_FILE: &str = "Cargo.lock";

/// Rewrites the manifest in the folder `copy`, which came from `original` within `submission`.
///
/// Paths that lead out of the submission become absolute. The manifest that Cargo is started on
/// `is_root`, and becomes a workspace of its own.
pub(super) fn relocate(
    copy: &Path,
    original: &Path,
    submission: &Path,
    is_root: bool,
) -> Result<(), BuildError> {
    let text = lab_text::decode(&fs::read(copy.join(MANIFEST))?);
    // Cargo will say what is wrong with it, and better.
    let Ok(mut manifest) = text.parse::<Table>() else { return Ok(()) };
    // Tests are not built, so what only they need is not downloaded.
    manifest.remove("dev-dependencies");
    anchor_paths(&mut manifest, original, Some(submission));
    if !copy.join("src").exists() && !manifest.contains_key("bin") {
        find_targets_beside(&mut manifest, copy);
    }
    if is_root && !manifest.contains_key("workspace") {
        become_workspace(&mut manifest, copy, original)?;
    }
    fs::write(copy.join(MANIFEST), toml::to_string(&manifest).map_err(io::Error::other)?)?;
    Ok(())
}

/// Points a package at a `main.rs` and a `lib.rs` in its own `folder`, as an upload leaves them.
fn find_targets_beside(manifest: &mut Table, folder: &Path) {
    let package = manifest.get("package");
    let Some(name) = package.and_then(|package| package.get("name")).cloned() else { return };
    if folder.join("main.rs").is_file() {
        let mut binary = toml::toml! { path = "main.rs" };
        binary.insert("name".to_owned(), name);
        manifest.insert("bin".to_owned(), vec![binary].into());
    }
    if folder.join("lib.rs").is_file() {
        manifest.entry("lib").or_insert(toml::toml! { path = "lib.rs" }.into());
    }
}

/// Makes a package a workspace, with all that it inherited from the one around `original`, if any.
fn become_workspace(manifest: &mut Table, copy: &Path, original: &Path) -> io::Result<()> {
    let mut workspace = Table::new();
    for folder in original.ancestors().skip(1) {
        let Some(mut outer) = read(folder) else { continue };
        anchor_paths(&mut outer, folder, None);
        let Some(Value::Table(inherited)) = outer.remove("workspace") else { continue };
        workspace = inherited;
        workspace.retain(|key, _| !["members", "default-members", "exclude"].contains(&key));
        if let Some(patches) = outer.remove("patch") {
            manifest.entry("patch").or_insert(patches);
        }
        if folder.join(LOCK_FILE).is_file() && !copy.join(LOCK_FILE).exists() {
            fs::write(copy.join(LOCK_FILE), fs::read(folder.join(LOCK_FILE))?)?;
        }
        break;
    }
    manifest.insert("workspace".to_owned(), workspace.into());
    Ok(())
}

/// Reads the manifest in `folder`, if it has a valid one.
fn read(folder: &Path) -> Option<Table> {
    lab_text::decode(&fs::read(folder.join(MANIFEST)).ok()?).parse().ok()
}

/// Makes each `path` in `table` absolute, counting from `folder`, unless it leads into `copied`.
fn anchor_paths(table: &mut Table, folder: &Path, copied: Option<&Path>) {
    for (key, value) in table.iter_mut() {
        match value {
            Value::String(path) if key == "path" => {
                // `../../work/part` leads back in, but only from where the original is.
                if let Ok(target) = dunce::canonicalize(folder.join(&path))
                    && !copied.is_some_and(|copied| stays_inside(folder, path, copied))
                {
                    *path = target.to_string_lossy().into_owned();
                }
            }
            Value::Table(inner) => anchor_paths(inner, folder, copied),
            Value::Array(items) => {
                for inner in items.iter_mut().filter_map(Value::as_table_mut) {
                    anchor_paths(inner, folder, copied);
                }
            }
            _ => {}
        }
    }
}

/// Whether every step of `path`, starting from `folder`, is within `root`.
fn stays_inside(folder: &Path, path: &str, root: &Path) -> bool {
    let mut steps = Path::new(path).ancestors();
    steps.all(|step| dunce::canonicalize(folder.join(step)).is_ok_and(|to| to.starts_with(root)))
}
