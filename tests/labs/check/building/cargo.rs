//! Cargo projects. None needs the network, or writes in the user's own folders.

use std::fs;
use std::process::Command;

use crate::desk::Desk;
use crate::report::{check_fails, check_notes, check_prints, reports_in};

const PACKAGE: &str = "[package]\nname = 'lab'\nversion = '0.1.0'\nedition = '2021'\n";

/// Makes the `labs check` of the lab `squares`, with its cache and Cargo's home on the desk.
fn command(desk: &Desk, arguments: &str) -> Command {
    let mut command = desk.command(&format!("check squares {arguments}"));
    command.env("XDG_CACHE_HOME", desk.path("cache")).env("CARGO_HOME", desk.path("cargo"));
    command.env("CARGO_NET_OFFLINE", "true");
    command
}

#[test]
fn namesakes_share_their_dependencies_and_never_a_binary() {
    let Some(desk) = Desk::with_tool_for("rs") else { return };
    desk.write("word/Cargo.toml", PACKAGE.replace("lab", "word"));
    desk.write("word/src/lib.rs", "pub const WORD: &str = \"by\";");
    for name in ["ann", "bob"] {
        let manifest = format!("{PACKAGE}[dependencies]\nword.path = '../../word'");
        desk.write(&format!("class/{name}/Cargo.toml"), manifest);
        let program = format!("fn main() {{ println!(\"{{}} {name}\", word::WORD); }}");
        desk.write(&format!("class/{name}/src/main.rs"), program);
    }
    let class = reports_in(
        &desk.finish(&mut command(&desk, "--each class --unconfined --jobs 2 --format json")),
    );
    check_prints(&class[0], "by ann");
    check_prints(&class[1], "by bob");
    assert_eq!(desk.list("class/ann").len(), 2);
    assert_eq!(desk.list("word").len(), 2);

    // Cargo goes by a file's time, so only compiling the dependency again would find this.
    let library = desk.path("word/src/lib.rs");
    let time = fs::metadata(&library).unwrap().modified().unwrap();
    fs::write(&library, "broken").unwrap();
    fs::File::options().write(true).open(&library).unwrap().set_modified(time).unwrap();
    check_prints(&desk.report(&mut command(&desk, "class/ann")), "by ann");

    desk.write("class/ann/src/main.rs", "fn main() { typo }");
    check_fails(&desk.report(&mut command(&desk, "class/ann")), "builds", "main.rs:1:13");
}

#[test]
fn a_member_inherits_from_its_workspace_and_the_handouts_binary_wins() {
    let Some(desk) = Desk::with_tool_for("rs") else { return };
    desk.write("Cargo.toml", "[workspace]\nmembers = ['lab']\npackage.version = '1.2.3'");
    desk.write("lab/Cargo.toml", "[package]\nname = 'lab'\nversion.workspace = true");
    desk.write("lab/src/main.rs", "broken");
    desk.write("lab/src/bin/squares.rs", r#"fn main() { println!(env!("CARGO_PKG_VERSION")); }"#);
    let submission = desk.report(&mut command(&desk, "lab/Cargo.toml"));
    check_prints(&submission, "1.2.3");
    check_notes(&submission, "The binary squares was checked, and not lab.");
    assert!(!desk.path("Cargo.lock").exists() && !desk.path("target").exists());
}

#[test]
fn a_project_that_an_upload_flattened_is_built_whatever_rust_it_asks_for() {
    let Some(desk) = Desk::with_tool_for("rs") else { return };
    desk.write("work/Cargo.toml", format!("{PACKAGE}rust-version = '1.999'"));
    desk.write("work/lib.rs", "pub const WORD: &str = \"built\";");
    desk.write("work/main.rs", "fn main() { println!(\"{}\", lab::WORD); }");
    check_prints(&desk.report(&mut command(&desk, "work")), "built");
}

#[test]
fn a_main_file_that_needs_its_project_is_built_with_it() {
    let Some(desk) = Desk::with_tool_for("rs") else { return };
    desk.write("Cargo.toml", PACKAGE);
    desk.write("src/part.rs", "pub const WORD: &str = \"built\";");
    desk.write("src/main.rs", "mod part; fn main() { println!(\"{}\", part::WORD); }");
    check_prints(&desk.report(&mut command(&desk, "src/main.rs")), "built");
}

#[test]
fn a_download_is_the_machines_business_and_a_wrong_path_the_students() {
    let Some(desk) = Desk::with_tool_for("rs") else { return };
    desk.write("work/lab/src/main.rs", "use rand as _; fn main() {}");
    desk.write("work/lab/Cargo.toml", format!("{PACKAGE}[dependencies]\nrand = '0.9'"));
    desk.finish(&mut command(&desk, "work")).expect_error(2, "could not download");

    desk.write("work/lab/Cargo.toml", format!("{PACKAGE}[dependencies]\nrand.path = '../gone'"));
    check_fails(&desk.report(&mut command(&desk, "work/lab")), "builds", "gone");
}
