//! Holds the output stored with loop-trace's test programs against real Java.

use std::path::Path;

use anyhow::{Context, ensure};
use xshell::{Shell, cmd};

/// Fails unless Java prints the stored output. With `bless`, it writes that output instead.
pub(crate) fn run(shell: &Shell, bless: bool) -> anyhow::Result<()> {
    let scratch = shell.create_temp_dir()?;
    let mut programs = shell.read_dir("crates/tools/loop-trace/tests/programs")?;
    programs.retain(|path| path.extension().is_some_and(|extension| extension == "java"));

    let mut files = Vec::new();
    let mut classes = Vec::new();
    for path in &programs {
        let name = path.file_stem().context("a program has no name")?.to_string_lossy();
        let mut source = shell.read_file(path)?;
        if !source.contains("void main") {
            // On the first line, so that the others keep their numbers.
            source = format!(
                "import java.util.*; class {name} {{ public static void main(String[] args) {{ {source}}} }}"
            );
        }
        let package = source.strip_prefix("package ").and_then(|rest| rest.split(';').next());
        classes.push(package.map_or(name.to_string(), |package| format!("{package}.{name}")));
        let file = scratch.path().join(format!("{name}.java"));
        shell.write_file(&file, source)?;
        files.push(file);
    }
    let scratch = scratch.path();
    cmd!(shell, "javac -nowarn -d {scratch} xtask/java/Keyboard.java {files...}").quiet().run()?;

    for (path, class) in programs.iter().zip(classes) {
        let input = shell.read_file(path.with_extension("in")).unwrap_or_default();
        let java =
            cmd!(shell, "java -Duser.language=en -Duser.country=US -cp {scratch} Keyboard {class}");
        let output = java.stdin(input).ignore_status().output()?;
        let printed = String::from_utf8(output.stdout)?
            + &exception(&String::from_utf8(output.stderr)?, path).unwrap_or_default();
        let stored = path.with_extension("out");
        if bless {
            shell.write_file(&stored, &printed)?;
        }
        ensure!(shell.read_file(&stored)? == printed, "for {class}, Java prints:\n{printed}");
    }
    println!("Java prints the stored output for all {} programs.", programs.len());
    Ok(())
}

/// The exception's name, and the innermost line of `program` in its stack trace.
fn exception(stderr: &str, program: &Path) -> Option<String> {
    let class = stderr.split_once("\"main\" ")?.1.split([':', '\n']).next()?;
    let line =
        stderr.split_once(&format!("({}:", program.file_name()?.display()))?.1.split(')').next()?;
    Some(format!("\n{} at line {line}\n", class.rsplit('.').next()?))
}
