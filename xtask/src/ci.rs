//! Everything that must pass before a change lands.

use xshell::{Shell, cmd};

use crate::{cross, java, lint, packages};

/// Runs each check in turn, and stops at the first that fails.
pub(crate) fn run(shell: &Shell) -> anyhow::Result<()> {
    // With this, insta writes no snapshots, and a test that lacks a compiler fails.
    shell.set_var("CI", "true");
    shell.set_var("RUSTDOCFLAGS", "-D warnings");

    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo clippy --workspace --locked --all-targets -- -D warnings").run()?;
    lint::other_languages(shell)?;
    lint::loose_rust(shell)?;
    cmd!(shell, "cargo deny check licenses bans sources").run()?;
    cross::clippy(shell, cross::WINDOWS_MSVC)?;
    cross::clippy(shell, cross::MACOS)?;
    cmd!(shell, "cargo doc --workspace --no-deps").run()?;
    cmd!(shell, "cargo test --workspace").run()?;
    // What confinement promises must hold on Debian 12's kernel and on Ubuntu 22.04's too.
    for version in ["2", "1"] {
        cmd!(shell, "cargo test --workspace --test labs confined")
            .env("LANDLOCK", version)
            .run()?;
    }
    java::run(shell, false)?;

    // One at a time: built together, they would get `cli` through the root package.
    for library in packages::libraries(shell)? {
        let name = &library.name;
        let alone = "--no-default-features";
        cmd!(shell, "cargo clippy -p {name} {alone} --all-targets -- -D warnings").run()?;
        // A crate without features has just been documented and tested as it is.
        if library.has_features {
            cmd!(shell, "cargo doc -p {name} {alone} --no-deps").run()?;
            cmd!(shell, "cargo test -p {name} {alone} --quiet").run()?;
        }
    }
    Ok(())
}
