use xshell::{Shell, cmd};

use crate::{java, lint};

pub(crate) fn run(shell: &Shell) -> anyhow::Result<()> {
    // With this, insta writes no snapshots, and a test that lacks a compiler fails.
    shell.set_var("CI", "true");
    shell.set_var("RUSTDOCFLAGS", "-D warnings");

    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo clippy --locked --all-targets -- -D warnings").run()?;
    lint::other_languages(shell)?;
    lint::loose_rust(shell)?;
    cmd!(shell, "cargo deny check licenses bans sources").run()?;
    check_for_windows(shell)?;
    cmd!(shell, "cargo doc --no-deps").run()?;
    cmd!(shell, "cargo test").run()?;
    java::run(shell, false)?;

    // One at a time: built together, they would get `cli` through the root package.
    for folder in shell.read_dir("crates")? {
        let name = folder.file_name().unwrap_or_default();
        let alone = "--no-default-features";
        cmd!(shell, "cargo clippy -p {name} {alone} --all-targets -- -D warnings").run()?;
        // A crate without features has just been documented and tested as it is.
        if shell.read_file(folder.join("Cargo.toml"))?.contains("[features]") {
            cmd!(shell, "cargo doc -p {name} {alone} --no-deps").run()?;
            cmd!(shell, "cargo test -p {name} {alone} --quiet").run()?;
        }
    }
    Ok(())
}

/// Type-checks everything but `trace`, whose C code would need a Windows compiler.
fn check_for_windows(shell: &Shell) -> anyhow::Result<()> {
    // Without this, the standard library must have come from `rustup target add`.
    let _flags = shell.var("WINDOWS_SYSROOT").map(|sysroot| {
        shell.push_env(
            "CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS",
            format!("--sysroot={sysroot}"),
        )
    });
    let needs_c = [
        "java-syntax",
        "java-check",
        "trace-java",
        "trace-steps",
        "trace-mark",
        "loop-trace",
        "xtask",
    ];
    let excluded = needs_c.map(|name| format!("--exclude={name}"));
    let packages = ["--workspace", "--no-default-features"];
    let target = "--target=x86_64-pc-windows-msvc";
    Ok(cmd!(
        shell,
        "cargo clippy {target} {packages...} {excluded...} --all-targets -- -D warnings"
    )
    .run()?)
}
