//! Runs the manual, so that it cannot go stale.
//!
//! Each page gets a scratch folder. A fenced block that follows a line ending in "`name`:" is saved
//! there under that name. In a `console` block, each `$` line is run, and must print what follows.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;

use crate::desk::can_confine;
use crate::support::{LABS, finish};
use crate::tools::lacks_tool_for;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// A Markdown file, split into its prose and its fenced blocks.
struct Page {
    path: PathBuf,
    prose: String,
    blocks: Vec<Block>,
}

/// A fenced block.
struct Block {
    /// The name that the line above gives to it, if it is a file to save.
    file_name: Option<String>,
    language: String,
    text: String,
}

impl Page {
    /// Reads the page at `path`. A block with a longer fence may hold other blocks.
    fn read(path: PathBuf) -> Page {
        let source = fs::read_to_string(&path).unwrap();
        let mut rest = source.as_str();
        let mut prose = String::new();
        let mut blocks = Vec::new();
        while let Some(start) = rest.find("```") {
            let (before, block) = rest.split_at(start);
            let (opening, body) = block.split_once('\n').unwrap();
            let language = opening.trim_start_matches('`');
            let fence = opening.strip_suffix(language).unwrap();
            let (text, after) = body.split_once(fence).unwrap();
            prose += before;
            blocks.push(Block {
                file_name: file_name_at_end(before),
                language: language.to_owned(),
                text: text.to_owned(),
            });
            rest = after;
        }
        prose += rest;
        Page { path, prose, blocks }
    }

    /// Whether any of the page's commands deals with a Python program.
    fn needs_python(&self) -> bool {
        self.blocks.iter().any(|block| block.language == "console" && block.text.contains(".py"))
    }

    /// Whether any of the page's commands checks a class, which is confined.
    fn needs_confinement(&self) -> bool {
        self.blocks.iter().any(|block| block.language == "console" && block.text.contains("--each"))
    }

    /// Whether a link that ends in `#anchor` leads to one of the page's headings.
    fn has_heading(&self, anchor: &str) -> bool {
        self.prose.lines().any(|line| line.starts_with('#') && anchor_of(line) == anchor)
    }

    /// Saves the page's files and runs its commands, in order, in a scratch folder.
    fn run(&self) {
        let folder = tempfile::tempdir().unwrap();
        for block in &self.blocks {
            if block.language == "console" {
                let screen = run_commands(&block.text, folder.path());
                assert!(screen == block.text, "{} should say:\n{screen}", self.path.display());
            } else if let Some(name) = &block.file_name {
                let file = folder.path().join(name);
                fs::create_dir_all(file.parent().unwrap()).unwrap();
                fs::write(file, &block.text).unwrap();
            }
        }
        if self.path.ends_with("yahtzee.md") {
            let shown = self.path.with_file_name("convergence.svg");
            let drawn = fs::read(folder.path().join("convergence.svg")).unwrap();
            assert!(drawn == fs::read(&shown).unwrap(), "{} is stale", shown.display());
        }
    }
}

/// Reads the Markdown files at the top of the repository, and those in each reader's folder.
fn pages() -> Vec<Page> {
    let mut pages = Vec::new();
    for folder in [".", "docs/students", "docs/instructors", "docs/developers"] {
        for entry in fs::read_dir(Path::new(ROOT).join(folder)).unwrap() {
            let path = entry.unwrap().path();
            if path.extension().is_some_and(|extension| extension == "md") {
                pages.push(Page::read(path));
            }
        }
    }
    pages
}

/// Finds the name in a paragraph that ends in "`name`:".
fn file_name_at_end(prose: &str) -> Option<String> {
    let (_, name) = prose.strip_suffix("`:\n\n")?.rsplit_once('`')?;
    Some(name.to_owned())
}

/// Gives the anchor that GitHub makes for a heading: `## C and C++` has `c-and-c`.
fn anchor_of(heading: &str) -> String {
    let mut anchor = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    anchor.retain(|letter| letter.is_alphanumeric() || letter == '-' || letter == '_');
    anchor
}

/// Runs each `$` line of a `console` block in `folder`, and returns what the screen would show.
fn run_commands(block: &str, folder: &Path) -> String {
    let binaries = Path::new(LABS).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let mut screen = String::new();
    for line in block.lines() {
        if let Some(command) = line.strip_prefix("$ ") {
            let mut shell = Command::new("sh");
            shell.arg("-c").arg(format!("exec 2>&1; {command}"));
            shell.current_dir(folder).env("PATH", &path);
            screen += &format!("{line}\n{}", finish(&mut shell).stdout);
        }
    }
    screen
}

/// Whether the file that a link on `page` names exists, and has the heading that it names.
fn leads_somewhere(page: &Page, link: &str) -> bool {
    let folder = page.path.parent().unwrap();
    match link.split_once('#') {
        None => folder.join(link).exists(),
        Some(("", anchor)) => page.has_heading(anchor),
        Some((file, anchor)) => {
            let target = folder.join(file);
            target.is_file() && Page::read(target).has_heading(anchor)
        }
    }
}

#[test]
fn every_command_prints_what_the_docs_say() {
    let lacks_python = lacks_tool_for("py");
    thread::scope(|scope| {
        for page in pages() {
            let lacks_something = (lacks_python && page.needs_python())
                || (page.needs_confinement() && !can_confine());
            if !lacks_something {
                scope.spawn(move || page.run());
            }
        }
    });
}

#[test]
fn every_link_leads_somewhere() {
    let mut broken = Vec::new();
    for page in pages() {
        for rest in page.prose.split("](").skip(1) {
            let (link, _) = rest.split_once(')').unwrap();
            if !link.contains("://") && !leads_somewhere(&page, link) {
                broken.push(format!("{}: {link}", page.path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "these links are broken:\n{}", broken.join("\n"));
}

#[test]
fn the_programs_with_a_test_are_the_examples_that_are_tested() {
    let read = |path| fs::read_to_string(Path::new(ROOT).join(path)).unwrap();
    let diamond = read("crates/patterns/examples/diamond.rs");
    assert!(read("docs/students/snapshots.md").contains(&diamond));
    for (readme, example) in [
        ("crates/patterns/README.md", diamond),
        ("crates/guess-game/README.md", read("crates/guess-game/examples/seven_tries.rs")),
    ] {
        let (_opening_comment, program) = example.split_once("\n\n").unwrap();
        assert!(read(readme).contains(program), "{readme}");
    }
}
