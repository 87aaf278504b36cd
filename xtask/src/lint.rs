//! Linters and type checkers for the source that is not Rust.

use xshell::{Shell, cmd};

pub(crate) fn other_languages(shell: &Shell) -> anyhow::Result<()> {
    let tracked = |pattern: &str| -> anyhow::Result<Vec<String>> {
        let listing = cmd!(shell, "git ls-files -- {pattern}").read()?;
        Ok(listing.lines().map(str::to_owned).collect())
    };
    let scratch = shell.create_temp_dir()?;
    let scratch = scratch.path();

    cmd!(shell, "shellcheck .ci/run").run()?;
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
    java.retain(|file| !file.starts_with("crates/loop-trace/"));
    cmd!(shell, "javac -Xlint:all -Werror -d {scratch} {java...}").run()?;

    for (compiler, pattern) in [("cc", "*.c"), ("c++", "*.cpp")] {
        let files = tracked(pattern)?;
        cmd!(shell, "{compiler} -fsyntax-only -Wall -Wextra -Wpedantic -Werror {files...}")
            .run()?;
    }
    Ok(())
}
