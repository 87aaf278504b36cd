//! Installs packages from conda-forge, inside the target folder.

use std::path::PathBuf;

use anyhow::Context;
use xshell::{Shell, cmd};

/// Installs `packages` for this machine unless that has been done, and returns their folder.
pub(crate) fn install(shell: &Shell, packages: &[&str]) -> anyhow::Result<PathBuf> {
    install_in(shell, "conda", packages, &[])
}

/// Does what [`install`] does, with the builds for Windows.
pub(crate) fn install_for_windows(shell: &Shell, packages: &[&str]) -> anyhow::Result<PathBuf> {
    install_in(shell, "conda-windows", packages, &["--platform=win-64"])
}

/// Installs `packages` in a folder that is named after them, under the target folder's `parent`.
fn install_in(
    shell: &Shell,
    parent: &str,
    packages: &[&str],
    options: &[&str],
) -> anyhow::Result<PathBuf> {
    let folder =
        crate::target_folder(shell).join(parent).join(packages.join("-").replace('=', "-"));
    crate::make_once(shell, &folder, || {
        let create = ["create", "--yes", "--quiet", "--override-channels", "--channel=conda-forge"];
        cmd!(shell, "micromamba {create...} {options...} --prefix {folder} {packages...}")
            .run()
            .with_context(|| format!("micromamba is needed, to install {}", packages.join(", ")))
    })?;
    Ok(folder)
}
