//! Checking a JavaScript program's syntax, and giving it its packages.

use std::fs;
use std::path::Path;

use lab_process::Launch;
use lab_sources::{Source, copy_folder};

use crate::error::BuildError;
use crate::project::Project;
use crate::tools::{find, launch};

/// Checks the syntax of `main`, and makes the command that runs it with `node`.
pub(crate) fn build(project: &Project<'_>, main: &Source) -> Result<Launch, BuildError> {
    let node = find("node")?;
    let folder = &project.contents.folder;
    let check = |file: &Path| project.compile(&node, &[vec!["--check".into(), file.into()]]);

    let mut entry = main.argument();
    match check(&entry) {
        // Only a recent Node sees for itself that a file with `import` is a module.
        Err(BuildError::Rejected(detail)) => {
            entry.add_extension("mjs");
            fs::write(folder.join(&entry), &main.text)?;
            match check(&entry) {
                Err(BuildError::Rejected(_)) => return Err(BuildError::Rejected(detail)),
                outcome => outcome?,
            }
        }
        outcome => outcome?,
    }
    copy_packages(project, main)?;
    Ok(launch(&node, ["--no-warnings".as_ref(), entry.as_path()], folder))
}

/// Copies the `node_modules` nearest to `main`, if one was handed in.
///
/// Node looks for packages in every folder above a program, so one copy serves all the runs.
fn copy_packages(project: &Project<'_>, main: &Source) -> Result<(), BuildError> {
    for folder in main.path.ancestors().skip(1) {
        let packages = project.original.join(folder).join("node_modules");
        if packages.is_dir() {
            return Ok(copy_folder(&packages, &project.runner.folder().join("node_modules"))?);
        }
    }
    Ok(())
}
