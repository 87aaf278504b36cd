//! Checks that the public API still serves programs written against an earlier revision.

use anyhow::Context;
use xshell::{Shell, cmd};

/// How the manifest of a crate that promises nothing describes it.
const INTERNAL: &str = "description = \"Internal to labs";

/// Fails if any crate that is not internal has broken its API since `revision`.
pub(crate) fn run(shell: &Shell, revision: &str) -> anyhow::Result<()> {
    cmd!(shell, "cargo semver-checks --version")
        .quiet()
        .output()
        .context("this needs `cargo install cargo-semver-checks --locked`")?;

    // Whatever the version numbers say, nothing may break.
    let mut options = vec!["--release-type=minor".to_owned()];
    for folder in shell.read_dir("crates")? {
        if shell.read_file(folder.join("Cargo.toml"))?.contains(INTERNAL) {
            let name = folder.file_name().context("a crate's folder has no name")?;
            options.push(format!("--exclude={}", name.display()));
        }
    }
    cmd!(shell, "cargo semver-checks --workspace --baseline-rev {revision} {options...}").run()?;
    Ok(())
}
