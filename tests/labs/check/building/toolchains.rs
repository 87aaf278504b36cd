//! Machines whose tools are broken or mismatched. No student is blamed for them.

use std::env;
use std::process::Command;

use super::support::{check_prints, report};
use crate::support::{Desk, check_not_judged, lacks_tool_for};

const JAVA: &str =
    r#"class A { public static void main(String[] a) { System.out.print("built"); } }"#;

/// Puts a shell script on the desk, as the program `bin/NAME`.
fn install(desk: &Desk, name: &str, script: &str) {
    desk.write("bin/script", format!("#!/bin/sh\n{script}\n"));
    // Written by us, it could still be open in another test's child, and so too busy to run.
    let mut install = Command::new("install");
    assert!(
        install.args(["script", name]).current_dir(desk.path("bin")).status().unwrap().success()
    );
}

/// Makes the command that checks `file` with the desk's programs first on the PATH.
fn command(desk: &Desk, file: &str) -> Command {
    let mut command = desk.command(&["squares", file]);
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
    check_not_judged(&mut command(&desk, "crate"), "install cargo first");
    for (file, tool) in [
        ("a.java", "javac"),
        ("a.c", "cc"),
        ("a.cpp", "c++"),
        ("a.rs", "rustc"),
        ("a.py", "python3"),
        ("a.js", "node"),
    ] {
        desk.write(file, "int main() {}");
        check_not_judged(&mut command(&desk, file), &format!("install {tool} first"));
    }
}

#[test]
fn options_that_stop_the_jvm_are_named() {
    if lacks_tool_for("java") {
        return;
    }
    let desk = Desk::new();
    desk.write("A.java", JAVA);
    // javac itself does not read the second, so it would compile.
    for (name, value) in [("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC"), ("JDK_JAVA_OPTIONS", "-Xmx1k")] {
        let cause = format!("{name} is set to: {value}");
        check_not_judged(command(&desk, "A.java").env(name, value), &cause);
    }
}

#[test]
fn the_java_that_runs_is_the_compilers_own() {
    if lacks_tool_for("java") {
        return;
    }
    let desk = Desk::new();
    desk.write("A.java", JAVA);
    install(&desk, "java", "echo UnsupportedClassVersionError; exit 1");
    install(&desk, "javac", "PATH=${PATH#*:} exec javac \"$@\"");
    check_prints(&report(&mut command(&desk, "A.java")), "built");
}
