//! Runs the manual, so that it cannot go stale.
//!
//! Each page gets a scratch folder. A fenced block that follows a line ending in "`name`:" is saved
//! there under that name. In a `console` block, each `$` line is run, and must print what follows.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::{PYTHON, finish, lacks_tool};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> Vec<PathBuf> {
    let docs =
        fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().unwrap() == "md");
    pages.chain(["README.md", "ARCHITECTURE.md"].map(|name| Path::new(ROOT).join(name))).collect()
}

fn run_page(page: &Path, folder: &Path) {
    let binaries = Path::new(env!("CARGO_BIN_EXE_labs")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let text = fs::read_to_string(page).unwrap();
    for Block { before, language, text } in blocks(&text) {
        if language == "console" {
            let mut screen = String::new();
            for line in text.lines().filter_map(|line| line.strip_prefix("$ ")) {
                let mut shell = Command::new("sh");
                shell
                    .arg("-c")
                    .arg(format!("exec 2>&1; {line}"))
                    .current_dir(folder)
                    .env("PATH", &path);
                screen += &format!("$ {line}\n{}", finish(&mut shell).stdout);
            }
            assert!(screen == text, "{} should say:\n{screen}", page.display());
        } else if let Some((_, name)) =
            before.strip_suffix("`:\n\n").and_then(|before| before.rsplit_once('`'))
        {
            fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
            fs::write(folder.join(name), text).unwrap();
        }
    }
}

/// A fenced block, and the prose between it and the one before.
struct Block<'a> {
    before: &'a str,
    language: &'a str,
    text: &'a str,
}

/// Lists the blocks of `page`. One with a longer fence may hold others.
fn blocks(mut page: &str) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    while let Some(start) = page.find("```") {
        let (before, rest) = page.split_at(start);
        let (opening, rest) = rest.split_once('\n').unwrap();
        let language = opening.trim_start_matches('`');
        let (text, rest) = rest.split_once(opening.strip_suffix(language).unwrap()).unwrap();
        blocks.push(Block { before, language, text });
        page = rest;
    }
    blocks
}

/// Whether a page must be skipped for want of a tool.
fn lacks_tools(page: &Path) -> bool {
    ["check.md", "lab-files.md", "start.md"].iter().any(|name| page.ends_with(name))
        && lacks_tool(PYTHON)
}

#[test]
fn every_command_prints_what_the_docs_say() {
    for page in pages().iter().filter(|page| !lacks_tools(page)) {
        let folder = tempfile::tempdir().unwrap();
        run_page(page, folder.path());
        if page.ends_with("yahtzee.md") {
            let plot = |folder: &Path| fs::read(folder.join("convergence.svg")).unwrap();
            assert!(
                plot(folder.path()) == plot(page.parent().unwrap()),
                "docs/convergence.svg is stale"
            );
        }
    }
}

#[test]
fn every_link_leads_somewhere() {
    for page in pages() {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let file = link.split([')', '#']).next().unwrap();
            assert!(
                file.contains("://") || page.parent().unwrap().join(file).exists(),
                "{}: {file}",
                page.display()
            );
        }
    }
}

#[test]
fn the_snapshot_example_is_the_one_that_is_tested() {
    let read = |path| fs::read_to_string(Path::new(ROOT).join(path)).unwrap();
    assert!(read("docs/snapshots.md").contains(&read("crates/patterns/examples/diamond.rs")));
}
