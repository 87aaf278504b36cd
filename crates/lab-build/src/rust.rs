//! Building Rust that comes without a Cargo project.

use lab_process::Launch;
use lab_sources::Source;

use crate::error::BuildError;
use crate::project::Project;
use crate::tools::{find, options};

/// Each edition accepts a few programs that the other refuses.
const EDITIONS: [&str; 2] = ["2021", "2024"];

/// Compiles `main`, and the modules that it declares, with `rustc`.
pub(crate) fn build(project: &Project<'_>, main: &Source) -> Result<Launch, BuildError> {
    let mut attempts = Vec::new();
    for edition in EDITIONS {
        let mut arguments =
            options(&format!("--edition {edition} --crate-name submission -Awarnings -o"));
        arguments.extend([project.executable().into(), main.argument().into()]);
        attempts.push(arguments);
    }
    project.compile(&find("rustc")?, &attempts)?;
    project.launch_compiled(&project.executable(), Vec::new())
}
