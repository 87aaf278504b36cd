//! Compiling for another system, with the pinned compiler and no help from rustup.

use std::path::Path;

use anyhow::Context;
use xshell::{Shell, cmd};

use crate::conda;

pub(crate) const MACOS: &str = "aarch64-apple-darwin";
/// What rustup installs on Windows.
pub(crate) const WINDOWS_MSVC: &str = "x86_64-pc-windows-msvc";
/// The only one of the three that Linux has a linker for.
pub(crate) const WINDOWS_GNU: &str = "x86_64-pc-windows-gnu";

/// Runs clippy on all the Rust for `target`. Nothing is linked, and no C is compiled.
pub(crate) fn clippy(shell: &Shell, target: &str) -> anyhow::Result<()> {
    let clippy = cmd!(shell, "cargo clippy --workspace --locked --target {target} --all-targets")
        .args(["--", "-D", "warnings"])
        .env(cargo_variable(target, "RUSTFLAGS"), sysroot_flag(shell, target)?)
        // The build scripts that compile C get a compiler and an archiver that do nothing.
        .env(format!("CC_{target}"), "true")
        .env(format!("AR_{target}"), shell.current_dir().join("xtask/empty-archiver.sh"));
    Ok(clippy.run()?)
}

/// Names the environment variable that holds Cargo's `setting` for `target`.
pub(crate) fn cargo_variable(target: &str, setting: &str) -> String {
    format!("CARGO_TARGET_{}_{setting}", target.to_uppercase().replace('-', "_"))
}

/// Builds the standard library for `target` unless that has been done, and gives rustc's flag for it.
pub(crate) fn sysroot_flag(shell: &Shell, target: &str) -> anyhow::Result<String> {
    let about = cmd!(shell, "rustc --version").read()?;
    let version = about.split(' ').nth(1).context("rustc gave no version")?;
    let sysroot = crate::target_folder(shell).join("sysroots").join(format!("{target}-{version}"));
    crate::make_once(shell, &sysroot, || {
        let source = conda::install(shell, &[&format!("rust-src={version}")])?;
        let library = shell.create_dir(sysroot.join("lib/rustlib").join(target).join("lib"))?;
        build_library(shell, target, &source.join("lib/rustlib/src/rust/library"), &library)
    })?;
    Ok(format!("--sysroot={}", sysroot.display()))
}

/// Compiles the standard library in `source` to `library`, or only its types if nothing can be linked.
fn build_library(shell: &Shell, target: &str, source: &Path, library: &Path) -> anyhow::Result<()> {
    let can_link = target == WINDOWS_GNU;
    let (verb, extension) = if can_link { ("build", "rlib") } else { ("check", "rmeta") };
    // The standard library uses unstable features. Our own code is compiled without this.
    let _unstable = shell.push_env("RUSTC_BOOTSTRAP", "1");
    let scratch = tempfile::tempdir()?;
    let scratch = scratch.path();
    let manifest = source.join("sysroot/Cargo.toml");
    cmd!(shell, "cargo {verb} --quiet --release --locked --features backtrace")
        .args(["--target", target])
        .args([Path::new("--manifest-path"), &manifest, Path::new("--target-dir"), scratch])
        // This hides the library's own dependencies.
        .env("RUSTFLAGS", "-Zforce-unstable-if-unmarked")
        .run()?;

    for file in shell.read_dir(scratch.join(target).join("release/deps"))? {
        if file.extension().is_some_and(|own| own == extension) {
            shell.copy_file(file, library)?;
        }
    }
    if can_link {
        // MinGW links every program between these two.
        for name in ["rsbegin", "rsend"] {
            let file = source.join(format!("rtstartup/{name}.rs"));
            cmd!(shell, "rustc --target {target} --emit=obj -O --out-dir {library} {file}")
                .run()?;
        }
    }
    Ok(())
}
