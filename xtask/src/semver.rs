//! Checks that the public API still serves programs written against an earlier revision.

use anyhow::Context;
use xshell::{Shell, cmd};

use crate::packages;

/// Fails if any crate that is not internal has broken its API since `revision`.
pub(crate) fn run(shell: &Shell, revision: &str) -> anyhow::Result<()> {
    cmd!(shell, "cargo semver-checks --version")
        .quiet()
        .output()
        .context("this needs `cargo install cargo-semver-checks --locked`")?;

    let mut public = Vec::new();
    for library in packages::libraries(shell)? {
        if !library.is_internal {
            public.push(format!("--package={}", library.name));
        }
    }
    // Whatever the version numbers say, nothing may break. At the revision, a package is found by its name.
    cmd!(shell, "cargo semver-checks --release-type=minor --baseline-rev {revision} {public...}")
        .run()?;
    Ok(())
}
