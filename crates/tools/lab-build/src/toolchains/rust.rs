//! Finding Rust's tools, and building Rust that comes without a Cargo project.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use lab_process::{Launch, Runner};
use lab_text::last_line;

use crate::error::BuildError;
use crate::project::Project;
use crate::sources::Source;
use crate::tools::{ask_once, find, options};

/// Each edition accepts a few programs that the other refuses.
const EDITIONS: [&str; 2] = ["2021", "2024"];

/// Where `rustc` and `cargo` are.
pub(crate) struct Toolchain {
    /// Their own folder. Confined, they are run from there, and not through rustup.
    bin: Option<PathBuf>,
}

impl Toolchain {
    /// Finds the toolchain, and lets a confined `runner` use it and the linker.
    pub(crate) fn find(runner: &Runner) -> Result<Self, BuildError> {
        static ROOT: OnceLock<String> = OnceLock::new();
        let Some(access) = runner.access() else { return Ok(Self { bin: None }) };
        let root = Path::new(last_line(ask_once(&ROOT, "rustc", ["--print", "sysroot"], runner)?));
        access.allow_toolchain_at(root);
        if let Ok(linker) = find("cc") {
            access.allow_toolchain_of(&linker);
        }
        Ok(Self { bin: Some(root.join("bin")) })
    }

    /// Finds `rustc` or `cargo`, in their own folder if that is known and else on the PATH.
    pub(crate) fn tool(&self, name: &str) -> Result<PathBuf, BuildError> {
        if let Some(bin) = &self.bin
            && let Ok(tool) = find(bin.join(name))
        {
            return Ok(tool);
        }
        find(name)
    }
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
    project.compile(&Toolchain::find(project.runner)?.tool("rustc")?, &attempts)?;
    project.launch_compiled(&project.executable(), Vec::new())
}
