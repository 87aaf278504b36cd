//! Linters and type checkers for the source that Cargo does not see.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::ensure;
use xshell::{Shell, cmd};

/// These are unfinished on purpose, so they may leave things unused.
const STARTERS: &str = "crates/tools/lab-check/starters";

/// Lints the shell scripts, the workflow, and the Python, Java, C and C++.
pub(crate) fn other_languages(shell: &Shell) -> anyhow::Result<()> {
    let scratch = shell.create_temp_dir()?;
    let scratch = scratch.path();

    cmd!(shell, "shellcheck .ci/run xtask/empty-archiver.sh").run()?;
    cmd!(shell, "actionlint").run()?;

    let python = &tracked(shell, "*.py")?;
    cmd!(shell, "ruff check --no-cache {python...}").run()?;
    cmd!(shell, "ruff format --no-cache --check {python...}").run()?;
    // One at a time, since several have the same name.
    for file in python {
        cmd!(shell, "mypy --cache-dir {scratch} {file}").run()?;
    }

    // loop-trace's are mostly bare statements, with mistakes on purpose. `java::run` compiles them.
    let mut java = tracked(shell, "*.java")?;
    java.retain(|file| !file.starts_with("crates/tools/loop-trace/"));
    // A folder at a time, since a starter and a solution have the same class.
    let folders: BTreeSet<_> = java.iter().map(|file| Path::new(file).parent()).collect();
    for folder in folders {
        let files = java.iter().filter(|file| Path::new(file).parent() == folder);
        cmd!(shell, "javac -Xlint:all -Werror -d {scratch} {files...}").run()?;
    }

    for (compiler, pattern) in [("cc", "*.c"), ("c++", "*.cpp")] {
        let (starters, others): (Vec<_>, Vec<_>) =
            tracked(shell, pattern)?.into_iter().partition(|file| file.starts_with(STARTERS));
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

    let mut roots = tracked(shell, &format!("{STARTERS}/*/main.rs"))?;
    roots.extend(tracked(shell, "*/labs_harness.rs")?);
    let main = scratch.join("main.rs");
    for file in roots {
        shell.copy_file(file, &main)?;
        cmd!(shell, "rustfmt --edition 2024 --check {main}").run()?;
        let options =
            ["--edition=2024", "--crate-type=lib", "--emit=metadata", "-Dwarnings", "-Aunused"];
        cmd!(shell, "clippy-driver {options...} --out-dir {scratch} {main}").run()?;
    }
    Ok(())
}

/// Lists the files in git that match `pattern`. There must be some, or a move would go unnoticed.
fn tracked(shell: &Shell, pattern: &str) -> anyhow::Result<Vec<String>> {
    let listing = cmd!(shell, "git ls-files -- {pattern}").read()?;
    ensure!(!listing.is_empty(), "no file matches {pattern}");
    Ok(listing.lines().map(str::to_owned).collect())
}
