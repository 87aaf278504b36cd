//! Machines whose tools are broken or mismatched. No student is blamed for them.

use std::env;
use std::process::Command;

use crate::desk::Desk;
use crate::report::check_prints;
use crate::support::finish;

const JAVA: &str =
    r#"class A { public static void main(String[] a) { System.out.print("built"); } }"#;

/// Puts a shell script on the desk, as the program `bin/NAME`.
fn install(desk: &Desk, name: &str, script: &str) {
    desk.write("bin/script", format!("#!/bin/sh\n{script}\n"));
    // Written by us, it could still be open in another test's child, and so too busy to run.
    finish(&mut desk.command_for("install", &format!("bin/script bin/{name}"))).expect(0, &[]);
}

/// Makes the command that checks `file` with the desk's programs first on the PATH.
fn command(desk: &Desk, file: &str) -> Command {
    let mut command = desk.command(&format!("check squares {file}"));
    command.env("PATH", format!("{}:{}", desk.path("bin").display(), env::var("PATH").unwrap()));
    command
}

#[test]
fn a_stand_in_for_a_tool_is_named_with_its_own_words() {
    let desk = Desk::new();
    for tool in ["javac", "cc", "c++", "rustc", "cargo", "python3", "python", "node"] {
        install(&desk, tool, &format!("echo 'install {tool} first' >&2; exit 1"));
    }
    desk.write("crate/Cargo.toml", "");
    desk.write("crate/src/main.rs", "");
    finish(&mut command(&desk, "crate")).expect_error(2, "install cargo first");
    for (file, tool) in [
        ("a.java", "javac"),
        ("a.c", "cc"),
        ("a.cpp", "c++"),
        ("a.rs", "rustc"),
        ("a.py", "python3"),
        ("a.js", "node"),
    ] {
        desk.write(file, "int main() {}");
        finish(&mut command(&desk, file)).expect_error(2, &format!("install {tool} first"));
    }
}

#[test]
fn options_that_stop_the_jvm_are_named() {
    let Some(desk) = Desk::with_tool_for("java") else { return };
    desk.write("A.java", JAVA);
    // javac itself does not read the second, so it would compile.
    for (name, value) in [("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC"), ("JDK_JAVA_OPTIONS", "-Xmx1k")] {
        let cause = format!("{name} is set to: {value}");
        finish(command(&desk, "A.java").env(name, value)).expect_error(2, &cause);
    }
}

#[test]
fn the_java_that_runs_is_the_compilers_own() {
    let Some(desk) = Desk::with_tool_for("java") else { return };
    desk.write("A.java", JAVA);
    install(&desk, "java", "echo UnsupportedClassVersionError; exit 1");
    install(&desk, "javac", "PATH=${PATH#*:} exec javac \"$@\"");
    check_prints(&desk.report(&mut command(&desk, "A.java")), "built");
}
