//! Linters and type checkers for the source that Cargo does not see.

use std::collections::BTreeSet;
use std::path::Path;

use xshell::{Shell, cmd};

/// These are unfinished on purpose, so they may leave things unused.
const STARTERS: &str = "crates/tools/lab-check/starters";

pub(crate) fn other_languages(shell: &Shell) -> anyhow::Result<()> {
    let tracked = |pattern: &str| -> anyhow::Result<Vec<String>> {
        let listing = cmd!(shell, "git ls-files -- {pattern}").read()?;
        Ok(listing.lines().map(str::to_owned).collect())
    };
    let scratch = shell.create_temp_dir()?;
    let scratch = scratch.path();

    cmd!(shell, "shellcheck .ci/run xtask/empty-archiver.sh").run()?;
    cmd!(shell, "actionlint").run()?;

    let python = &tracked("*.py")?;
    cmd!(shell, "ruff check --no-cache {python...}").run()?;
    cmd!(shell, "ruff format --no-cache --check {python...}").run()?;
    // One at a time, since several have the same name.
    for file in python {
        cmd!(shell, "mypy --cache-dir {scratch} {file}").run()?;
    }

    // loop-trace's are mostly bare statements, with mistakes on purpose. `java::run` compiles them.
    let mut java = tracked("*.java")?;
    java.retain(|file| !file.starts_with("crates/tools/loop-trace/"));
    // A folder at a time, since a starter and a solution have the same class.
    let folders: BTreeSet<_> = java.iter().map(|file| Path::new(file).parent()).collect();
    for folder in folders {
        let files = java.iter().filter(|file| Path::new(file).parent() == folder);
        cmd!(shell, "javac -Xlint:all -Werror -d {scratch} {files...}").run()?;
    }

    for (compiler, pattern) in [("cc", "*.c"), ("c++", "*.cpp")] {
        let (starters, others): (Vec<_>, Vec<_>) =
            tracked(pattern)?.into_iter().partition(|file| file.starts_with(STARTERS));
        let options = ["-fsyntax-only", "-Wall", "-Wextra", "-Wpedantic", "-Werror"];
        cmd!(shell, "{compiler} {options...} {others...}").run()?;
        cmd!(shell, "{compiler} {options...} -Wno-unused-parameter {starters...}").run()?;
    }
    Ok(())
}

/// Lints the Rust that belongs to no crate: the starters, and the harness that calls their functions.
pub(crate) fn loose_rust(shell: &Shell) -> anyhow::Result<()> {
    let scratch = shell.create_temp_dir()?;
    let scratch = scratch.path();
    for module in shell.read_dir(format!("{STARTERS}/rust"))? {
        shell.copy_file(module, scratch)?;
    }
    shell.copy_file("rustfmt.toml", scratch)?;

    let (roots, main) = (format!("{STARTERS}/*/main.rs"), scratch.join("main.rs"));
    for file in
        cmd!(shell, "git ls-files -- {roots} crates/tools/lab-judges/harness/*.rs").read()?.lines()
    {
        shell.copy_file(file, &main)?;
        cmd!(shell, "rustfmt --edition 2024 --check {main}").run()?;
        let options =
            ["--edition=2024", "--crate-type=lib", "--emit=metadata", "-Dwarnings", "-Aunused"];
        cmd!(shell, "clippy-driver {options...} --out-dir {scratch} {main}").run()?;
    }
    Ok(())
}
