//! Installs as a user would, outside the checkout, and runs what was installed.

use xshell::{Shell, cmd};

use crate::LABS;
use crate::commands::Binaries;

/// Installs from git and then from the packages, and tries every command of each.
pub(crate) fn run(shell: &Shell) -> anyhow::Result<()> {
    // Not `shell.create_temp_dir`, which takes the same name on every run.
    let scratch = tempfile::tempdir()?;
    let scratch = scratch.path();
    let url = format!("file://{}", shell.current_dir().canonicalize()?.display());
    // A new path each time: in an old one, packages are verified against stale siblings.
    shell.set_var("CARGO_TARGET_DIR", scratch.join("target"));
    // Only so that this takes minutes, not an hour.
    shell.set_var("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
    cmd!(shell, "cargo package --workspace --exclude xtask --locked").run()?;

    shell.change_dir(scratch);
    let names = LABS.map(|(name, _)| name);
    cmd!(shell, "cargo install --git {url} labs {names...} --locked --root from-git").run()?;
    Binaries { folder: scratch.join("from-git/bin"), need_wine: false }.try_all(shell)?;

    // The packages name each other by version, and are in no registry.
    let mut patches = "[patch.crates-io]\n".to_owned();
    let version = env!("CARGO_PKG_VERSION");
    let packages = shell.create_dir("packages")?;
    for archive in shell.read_dir("target/package")? {
        let file = archive.file_name().unwrap_or_default().to_string_lossy();
        if let Some(name) = file.strip_suffix(&format!("-{version}.crate")) {
            cmd!(shell, "tar -xzf {archive} -C {packages}").run()?;
            patches += &format!("{name}.path = \"packages/{name}-{version}\"\n");
        }
    }
    shell.write_file(".cargo/config.toml", patches)?;
    for name in names.into_iter().chain(["labs"]) {
        cmd!(shell, "cargo install --quiet --path packages/{name}-{version} --root from-packages")
            .run()?;
    }
    Binaries { folder: scratch.join("from-packages/bin"), need_wine: false }.try_all(shell)
}
