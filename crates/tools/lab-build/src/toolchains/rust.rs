//! Finding Rust's tools, and building Rust that comes without a Cargo project.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use lab_code::Language;
use lab_process::{Launch, Runner};
use lab_text::last_line;

use crate::error::BuildError;
use crate::project::Project;
use crate::sources::Source;
use crate::tools::{ask_once, find, options};

/// Each edition accepts a few programs that the other refuses.
const EDITIONS: [&str; 2] = ["2021", "2024"];

/// Finds `rustc` or `cargo`, and lets a confined `runner` use the toolchain and the linker.
pub(crate) fn find_tool(name: &str, runner: &Runner) -> Result<PathBuf, BuildError> {
    static ROOT: OnceLock<String> = OnceLock::new();
    let Some(access) = runner.access() else { return find(name) };
    let root = Path::new(last_line(ask_once(&ROOT, "rustc", ["--print", "sysroot"], runner)?));
    access.allow_toolchain_at(root);
    if let Ok(linker) = find("cc") {
        access.allow_toolchain_of(&linker);
    }
    // Confined, it is run from the toolchain's own folder, and not through rustup.
    find(root.join("bin").join(name)).or_else(|_| find(name))
}

/// Gives each Rust program in the copy the harness for its `main`, if the recipe asks for one.
pub(crate) fn add_harness(project: &Project<'_>) -> Result<(), BuildError> {
    for source in &project.contents.sources {
        let is_program =
            source.language() == Language::Rust && source.has_main && source.stem() != "build";
        if is_program && let Some(harness) = project.harness_for(source)? {
            let renamed = source.code.with_main_renamed("_students_main");
            fs::write(
                project.contents.folder.join(&source.path),
                format!("{}\n{harness}", renamed.text()),
            )?;
        }
    }
    Ok(())
}

/// Compiles `main`, and the modules that it declares, with `rustc`.
pub(crate) fn build(project: &Project<'_>, main: &Source) -> Result<Launch, BuildError> {
    let mut attempts = Vec::new();
    for edition in EDITIONS {
        let mut arguments =
            options(&format!("--edition {edition} --crate-name submission -Awarnings -o"));
        arguments.extend([project.executable().into(), main.argument().into()]);
        attempts.push(arguments);
    }
    project.compile(&find_tool("rustc", project.runner)?, &attempts)?;
    project.launch_executable()
}
